-- The table of `agree` that gives intervals and verdicts, with how they were found.

local lines = require "coincide.agreement.lines"
local options = require "coincide.options"
local scales = require "coincide.scales"

---@param list coincide.Line[]
---@param columns coincide.MeasureColumn[]
---@return string? method Of the intervals, if there are any
---@return string[] scales The names of those used
local function methods_of(list, columns)
    local method, names = nil, {}
    for _, column in ipairs(columns) do
        for _, line in ipairs(list) do
            local row = lines.row(line, column) or {}
            method, names[#names + 1] = row.interval or method, row.scale
        end
    end
    -- The number of passages differs from row to row.
    return method and (method:gsub("[%d,]+ passages", "passages")), options.join(names)
end

---@param confidence number
---@param has_intervals boolean
---@param has_verdicts boolean
---@return string
local function title_of(confidence, has_intervals, has_verdicts)
    if not has_intervals then
        return "Verdicts"
    end
    return ("%g%% intervals%s"):format(confidence * 100, has_verdicts and " and verdicts" or "")
end

---@param page coincide.AgreementPage
---@param list coincide.Line[]
---@param heading string The title of the labels
---@param level integer
return function(page, list, heading, level)
    local columns = lines.filled(list, page.main, "value")
    local method, scale_names = methods_of(list, columns)
    if not method and #scale_names == 0 then
        return
    end
    local key = { method and ("Intervals: %s."):format(method) or "No intervals." }
    for _, name in ipairs(scale_names) do
        local scale = scales.find(name)
        key[#key + 1] = ("Verdicts after %s: %s."):format(scale.citation, scales.describe(scale))
    end
    page.report:heading(title_of(page.given.confidence, method ~= nil, #scale_names > 0), level)
    page.sheet:intervals(list, heading, columns)
    page.report:text(table.concat(key, " "), { style = "dim" })
end
