---@meta coincide.core.load

---@alias coincide.Kind "coder"|"domain"|"code"|"document"|"round"

---Which segments are meant. The lists and the round hold places in the project's lists; absent means all.
---@class coincide.Filter
---@field coders integer[]?
---@field codes integer[]?
---@field documents integer[]?
---@field round integer?
---@field start integer?
---@field stop integer?
---@field quote string?
---@field occurrence integer?

---A project's data in C. Places in its lists count from 1. Turn a place into a name here, not through a
---Project's own lists, which a user may have sorted.
---@class coincide.ProjectHandle
---@field names fun(self: self, kind: coincide.Kind): string[]
---@field name fun(self: self, kind: coincide.Kind, place: integer): string
---@field count fun(self: self, kind: coincide.Kind): integer
---@field has fun(self: self, kind: coincide.Kind, name: string): integer?
---@field find fun(self: self, kind: coincide.Kind, name: string): integer Raises, with a suggestion
---@field code fun(self: self, place: integer): coincide.CodeFacts
---@field domain fun(self: self, place: integer): coincide.DomainFacts
---@field document fun(self: self, place: integer): coincide.DocumentFacts
---@field excerpts fun(self: self): coincide.Excerpt[]
---@field text fun(self: self, document: integer, start: integer?, stop: integer?): string?
---@field read_by fun(self: self): "all"|"coded"|nil
---@field segments fun(self: self, filter: coincide.Filter): coincide.Segment[]
---@field segment_count fun(self: self): integer
---@field segments_by_coder fun(self: self): table<string, integer>
---@field overlaps fun(self: self): coincide.Overlap[], integer The first thousand, and how many there are
---@field word_fit fun(self: self): integer, integer The segments' ends that fall between words, and all
---@field select fun(self: self, filter: coincide.Filter): coincide.ProjectHandle
---@field remove fun(self: self, filters: coincide.Filter[]): coincide.ProjectHandle?, integer?
---@field rename fun(self: self, names: table, codes: coincide.CodeFacts[]?): coincide.ProjectHandle

---Each gives a handle, and the fields of a Project that say how it was read. `owner` is what was given the
---tables, for messages, and `base` is a project to add to.
---@class coincide.core.load
---@field files fun(inputs: string[], options: table): coincide.ProjectHandle, table
---@field tables fun(shape: table, options: table, owner: string, base: any?): coincide.ProjectHandle, table
local load = {}

return load
