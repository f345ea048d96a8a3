-- The coincidences of single codes, as shares of each row.

local declared = require "coincide.reporting.options"
local matrix = require "coincide.matrix"
local options = require "coincide.options"
local rows = require "coincide.rows"

---The codes that stand alone on some text that two coders coded.
---@param project coincide.Project
---@param counts coincide.Matrix
---@return coincide.Rows
local function lines_of(project, counts)
    local present, lines = {}, {}
    for _, label in ipairs(counts:labels()) do
        present[label] = true
    end
    for _, code in ipairs(project.codes) do
        local total = present[code] and counts:row_total(code) or 0
        if total > 0 then
            local confused = total - counts[code][code]
            lines[#lines + 1] = options.with(project:code(code), { total = total, confused = confused })
        end
    end
    return rows.list(lines)
end

---@param project coincide.Project
---@param checked table<string, any>
---@return coincide.Matrix
return function(project, checked)
    local selecting = options.pick(declared.selecting, checked)
    local counts = project:coincidences(options.with(selecting, { gaps = false }))
    local all = lines_of(project, counts)
    local lines = #all > (checked.limit or #all) and all:sort("-confused"):first(checked.limit) or all
    local in_one_domain, cells = true, {}
    for place, line in ipairs(lines) do
        in_one_domain = in_one_domain and line.domain == lines[1].domain
        cells[place] = lines:column(function(other)
            return counts[line.name][other.name] / line.total
        end)
    end
    return matrix.new { labels = lines:column(in_one_domain and "short_name" or "name"), cells = cells }
end
