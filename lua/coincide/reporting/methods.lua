-- The methods section of a paper: the paragraph, its table and references, and the inputs' checksums.

local paragraph = require "coincide.reporting.paragraph"
local references = require "coincide.reporting.references"
local rows = require "coincide.rows"
local system = require "coincide.core.system"
local tables = require "coincide.tables"

---@class coincide.Methods
---@field paragraph string
---@field table { rows: coincide.Rows, columns: coincide.Column[], caption: string }
---@field references string[]
---@field inputs coincide.Rows Each with its `file` and `sha256`
---@field checksum string? Of the one input, or of all the inputs' sorted checksums, a line each

local meta = { __name = "coincide.Methods" }

---@return string
function meta:__tostring()
    return require("coincide.core.display").safe(self.paragraph)
end

---The folder that all the paths start with, which says where the study is kept and not what it is.
---@param paths string[]
---@return string
local function common_folder(paths)
    local folder = (paths[1] or ""):match "^.*/" or ""
    for _, path in ipairs(paths) do
        while path:sub(1, #folder) ~= folder do
            folder = folder:match "^(.*/)." or ""
        end
    end
    return folder
end

---@param project coincide.Project
---@return coincide.Rows
local function inputs_of(project)
    local skipped = #common_folder(project.files)
    local list = tables.map(project.files, function(path)
        return { file = path:sub(skipped + 1), sha256 = system.file_sha256(path) }
    end)
    return rows.list(list, { "file", "sha256" })
end

---Sorted, so that it depends neither on the files' names nor on the order in which they were given.
---@param inputs coincide.Rows
---@return string?
local function checksum_of(inputs)
    local sums = inputs:column "sha256"
    table.sort(sums)
    return #sums > 1 and system.sha256(table.concat(sums, "\n") .. "\n") or sums[1]
end

---The paragraph gives the scale, so a paper's table has just the figures.
---@param shown { rows: coincide.Rows, columns: coincide.Column[], caption: string }
---@return table
local function without_verdicts(shown)
    local columns = {}
    for _, column in ipairs(shown.columns) do
        columns[#columns + 1] = column.title ~= "Verdict" and column or nil
    end
    return { rows = shown.rows, columns = columns, caption = shown.caption }
end

---@param project coincide.Project
---@param overview coincide.Overview
---@return coincide.Methods
return function(project, overview)
    local inputs = inputs_of(project)
    local checksum = checksum_of(inputs)
    local text, cited = paragraph.write {
        project = project,
        checked = overview.options,
        overview = overview,
        input_count = #inputs,
        checksum = checksum,
    }
    local listed = tables.map(tables.sorted_keys(cited), function(citation)
        return references[citation]
    end)
    table.sort(listed)
    return setmetatable({
        paragraph = text,
        table = without_verdicts(overview.table),
        references = listed,
        inputs = inputs,
        checksum = checksum,
    }, meta)
end
