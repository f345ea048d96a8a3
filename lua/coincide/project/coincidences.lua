-- A project's coincidence matrix, from which users can work out coefficients of their own.

local options = require "coincide.options"
local problems = require "coincide.problems"
local tables = require "coincide.tables"

---@class coincide.Project
local Project = require "coincide.project.class"

---@class coincide.CoincidenceOptions: coincide.SelectingOptions
---@field gaps? boolean With `false`, only positions that both coders of a pair coded, as for cu-α

local GAPS = { name = "gaps", kind = "boolean", default = true, help = "Whether uncoded text is a value" }

---Single codes in the project's order, then larger sets.
---@param a integer[]
---@param b integer[]
---@return boolean
local function precedes(a, b)
    for i = 1, #a == #b and #a or 0 do
        if a[i] ~= b[i] then
            return a[i] < b[i]
        end
    end
    return #a < #b
end

---@param project coincide.Project
---@param codes integer[]
---@return string
local function label_of(project, codes)
    local names = tables.map(codes, function(code)
        return project.handle:name("code", code)
    end)
    return #names > 0 and table.concat(names, "|") or "(none)"
end

---@param project coincide.Project
---@param shown integer[][] The values that the matrix has, in order
---@param values integer[][]
---@param found { [1]: integer, [2]: integer, weight: number }[]
---@return coincide.Matrix
local function matrix_of(project, shown, values, found)
    local labels, place, cells = {}, {}, {}
    for i, codes in ipairs(shown) do
        labels[i], place[codes], cells[i] = label_of(project, codes), i, {}
    end
    for _, cell in ipairs(found) do
        local row, column = place[values[cell[1]]], place[values[cell[2]]]
        if row and column then
            cells[row][column] = cell.weight
        end
    end
    return require("coincide.matrix").new { labels = labels, cells = cells, default = 0 }
end

---The coincidence matrix: on how many positions one coder had one value and another coder the other.
---
---A value is a code's full name, several joined by `|` where a coder's codes overlap, or `(none)`. Each
---ordered pair of a document's m readers weighs 1/(m-1), so the matrix is symmetric and its total is the
---number of judgements. Most coefficients follow from it in a few lines.
---```lua
---local m, same = project:coincidences { domain = "emotion", unit = "paragraph" }, 0
---for _, value in ipairs(m:labels()) do same = same + m[value][value] end
---print(same / m:total())
---```
---@param given coincide.CoincidenceOptions?
---@return coincide.Matrix
function Project:coincidences(given)
    local handle = require("coincide.model.projects").handle(self, "coincidences")
    local declared = options.join(require("coincide.agreement.options").selecting, { GAPS })
    local checked = options.check(declared, given, "coincidences")
    local chosen = require("coincide.model.selection").resolve(self, checked)
    local values, found, summary = require("coincide.core.spans").coincidences(handle, chosen)
    if checked.gaps and summary.first_unsized then
        local format =
            "the uncoded text of %s cannot be counted without its length; give one, or use gaps = false"
        problems.fail(format, summary.first_unsized)
    end
    local shown = table.move(values, 2, #values, 1, {})
    table.sort(shown, precedes)
    shown[#shown + 1] = checked.gaps and values[1] or nil
    return matrix_of(self, shown, values, found)
end
