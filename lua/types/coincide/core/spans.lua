---@meta coincide.core.spans

---@class coincide.StudySummary
---@field teams integer[][] The distinct lists of readers
---@field documents integer
---@field segments integer
---@field size number? Positions in all; absent where a document's size is unknown
---@field unsized integer Documents of unknown size
---@field first_unsized string?
---@field blocks "documents"|"passages"|"excerpts" What an interval treats as independent
---@field single_reader integer
---@field earlier_rounds integer
---@field off_excerpt integer
---@field out_of_range integer

---@class coincide.core.spans
local spans = {}

---@param handle coincide.ProjectHandle
---@param selection coincide.Selection
---@param options table<string, any>
---@param requests coincide.Request[]
---@return table[] results One for each request
---@return coincide.StudySummary
function spans.measure(handle, selection, options, requests) end

---@param handle coincide.ProjectHandle
---@param selection coincide.Selection
---@return coincide.StudySummary
---@return table[] documents Each with its name, round, team, segments and size
function spans.survey(handle, selection) end

---@param handle coincide.ProjectHandle
---@param selection coincide.Selection
---@return integer[][] values Sets of codes; the first is empty
---@return { [1]: integer, [2]: integer, weight: number }[] cells
---@return coincide.StudySummary
function spans.coincidences(handle, selection) end

---What the project's segments are made of.
---@param handle coincide.ProjectHandle
---@return "document"|"excerpt"|"character"
function spans.natural_unit(handle) end

return spans
