---@meta coincide.core.panel

---What a group of coders rated and, from `measure`, a result for each request.
---@class coincide.core.Census
---@field coder_count integer Those with a rating; where they are anonymous, the most ratings on one item
---@field items integer
---@field ratings integer
---@field single integer Items with one rating
---@field complete integer Items with a rating from every coder
---@field commonest string? The value most used
---@field prevalence number Its share of the ratings
---@field [integer] table

---@class coincide.core.Description: coincide.core.Census
---@field coders integer[] Those with a rating
---@field value_count integer
---@field numeric boolean

---@class coincide.core.Request
---@field coefficient string
---@field weights string?
---@field unscaled boolean?
---@field of_mean boolean?

---@alias coincide.core.Group { first: integer?, second: integer?, without: integer? } All coders if empty

---@class coincide.core.Panel
local Panel = {}

---@return coincide.core.Description
function Panel:describe() end

---The coders who rated an item that this one did, itself included.
---@param coder integer
---@return integer[]
function Panel:partners(coder) end

---@param index integer
---@return string label
---@return number|string|string[] value
function Panel:value(index) end

---@return table<integer, table<integer, number>> cells Those that are 0 are absent
function Panel:coincidences() end

---@param requests coincide.core.Request[]
---@param groups coincide.core.Group[]
---@param options table The options for intervals, `test` and `by_document`
---@param distance (fun(a: integer, b: integer): number)? Between values, for the weights "custom"
---@return coincide.core.Census[] by_group
function Panel:measure(requests, groups, options, distance) end

---@class coincide.core.panel
local panel = {}

---@param handle userdata A variable's
---@param scale { kind: string, has_zero: boolean?, values: string[]?, missing: string[]? }
---@param left_out table<integer, true> Coders
---@return coincide.core.Panel panel Of no use if there are errors
---@return coincide.Problems
function panel.open(handle, scale, left_out) end

return panel
