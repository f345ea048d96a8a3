-- Small pieces of English for messages and reports.

local words = {}

---A whole number with commas between the thousands.
---@param number number
---@return string
function words.integer(number)
    local grouped = ("%.0f"):format(number):reverse():gsub("%d%d%d", "%0,"):reverse()
    return (grouped:gsub("^(-?),", "%1"))
end

---"1 coder", "1,200 segments".
---@param number number
---@param singular string
---@param plural string? Where it is not the singular and an s
---@return string
function words.count(number, singular, plural)
    return words.integer(number) .. " " .. (number == 1 and singular or plural or singular .. "s")
end

---"ana, ben and cy"; past `most` names, "ana, ben and 7 more".
---@param names string[]
---@param most integer?
---@return string
function words.list(names, most)
    if #names <= 1 then
        return names[1] or ""
    elseif most and #names > most then
        return ("%s and %s more"):format(table.concat(names, ", ", 1, most), words.integer(#names - most))
    end
    return table.concat(names, ", ", 1, #names - 1) .. " and " .. names[#names]
end

---The text with a capital first letter, unless it starts with a symbol such as cu-α, whose case matters.
---@param text string
---@return string
function words.capital(text)
    return (text:gsub("^(%l)(%l%l)", function(first, rest)
        return first:upper() .. rest
    end))
end

return words
