-- How numbers are shown, in every table and sentence.

local numbers = {}

---What stands for a value that is absent or undefined.
numbers.ABSENT = "–"

---A difference this small is rounding in the arithmetic, not a finding.
local NOISE = 1e-12

---@param value any
---@return boolean
function numbers.is_finite(value)
    return type(value) == "number" and value - value == 0
end

---A number to a fixed count of decimals, never with a sign on zero.
---@param value number?
---@param decimals integer
---@return string
function numbers.fixed(value, decimals)
    if not numbers.is_finite(value) then
        return numbers.ABSENT
    end
    local text = ("%." .. decimals .. "f"):format(value)
    return text:match "^-([0.]+)$" or text
end

---Three decimals. Agreement short of perfect never reads as 1.000.
---@param value number?
---@return string
function numbers.coefficient(value)
    if not numbers.is_finite(value) then
        return numbers.ABSENT
    end
    local text = ("%.3f"):format(value)
    if text == "1.000" and value < 1 - NOISE then
        return ">0.999"
    end
    return text == "-0.000" and "0.000" or text
end

---A change in a coefficient, with its sign.
---@param value number?
---@return string
function numbers.change(value)
    local text = numbers.fixed(value, 3)
    return text:find "^[%d.]*[1-9]" and "+" .. text or text
end

---A share from 0 to 1 as a percentage. Only all reads as 100%, and only none as 0%.
---@param share number?
---@param decimals integer? 1 by default
---@return string
function numbers.percent(share, decimals)
    if not share or not numbers.is_finite(share) then
        return numbers.ABSENT
    end
    decimals = decimals or 1
    local text, step = numbers.fixed(share * 100, decimals), 10 ^ -decimals
    if tonumber(text) == 100 and share < 1 - NOISE then
        text = ">" .. numbers.fixed(100 - step, decimals)
    elseif tonumber(text) == 0 and share > NOISE then
        text = "<" .. numbers.fixed(step, decimals)
    end
    return text .. "%"
end

---"[0.712, 0.903]".
---@param low number?
---@param high number?
---@return string
function numbers.interval(low, high)
    if not (numbers.is_finite(low) and numbers.is_finite(high)) then
        return numbers.ABSENT
    end
    return ("[%s, %s]"):format(numbers.coefficient(low), numbers.coefficient(high))
end

return numbers
