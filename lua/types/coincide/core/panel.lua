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

---`measure` takes the options for intervals with `test` and `by_document`, and for the weights "custom" a
---distance between two values' indices. It gives a coincide.core.Census for each group.
---@class coincide.core.Panel
---@field describe fun(self): coincide.core.Description
---@field partners fun(self, coder: integer): integer[] Those who rated an item that this one did
---@field value fun(self, index: integer): string, any Its label, then its number, word or list of labels
---@field coincidences fun(self): table<integer, table<integer, number>> Cells that are 0 are absent
---@field measure fun(self, requests: table, groups: table, how: table, distance: function?): table[]

---@alias coincide.core.Scale { kind: string, has_zero: boolean?, values: string[]?, missing: string[]? }

---`open` takes a variable's handle. It gives the panel, which is of no use after errors, and the problems.
---@class coincide.core.panel
---@field open fun(handle: userdata, scale: coincide.core.Scale, left_out: table): coincide.core.Panel, table
local panel = {}

return panel
