-- The options by which users pick segments, as the filters that C takes.

local common = require "coincide.common_options"
local options = require "coincide.options"
local problems = require "coincide.problems"
local selection = require "coincide.model.selection"
local tables = require "coincide.tables"

local filters = {}

---Each takes a name or a list of names. A domain and a code together mean both.
---@class coincide.Narrowing
---@field domain? string|string[]
---@field code? string|string[]
---@field document? string|string[]
---@field coders? string|string[]
---@field coder? string|string[] The same as `coders`
---@field round? string `latest` is the project's last

local NARROWING = options.join(common.narrowing, {
    { name = "coder", many = "repeat", names = "coders", help = "Only this coder" },
})

local PATTERN = options.join(NARROWING, {
    { name = "codes", many = "repeat", names = "codes", help = "Any of these codes" },
    { name = "start", kind = "integer", min = 0, help = "Where it starts" },
    { name = "stop", kind = "integer", min = 0, help = "Where it ends" },
    { name = "end", kind = "integer", min = 0, help = "The same as stop" },
    { name = "quote", help = "All of its text" },
    { name = "text", help = "The same as quote" },
    { name = "occurrence", kind = "integer", min = 1, help = "Which of the places where the quote stands" },
    { name = "excerpt", help = "The excerpt that it lies on" },
})

---@param first string[]?
---@param second string[]?
---@return string[]?
local function both(first, second)
    return first and second and options.join(first, second) or first or second
end

---@param project coincide.Project
---@param checked table
---@return coincide.Filter
local function resolve(project, checked)
    checked.coders, checked.code = both(checked.coders, checked.coder), both(checked.code, checked.codes)
    return selection.resolve(project, checked) --[[@as coincide.Filter]]
end

---@param project coincide.Project
---@param given coincide.Narrowing?
---@param owner string
---@return coincide.Filter
function filters.narrowing(project, given, owner)
    return resolve(project, options.check(NARROWING, given, owner))
end

---@param excerpts coincide.Excerpt[]
---@return table<string, coincide.Excerpt>
local function by_name(excerpts)
    local named = {}
    for _, excerpt in ipairs(excerpts) do
        named[excerpt.name or ""] = excerpt
    end
    return named
end

---A filter for each description of segments, in which a key that is left out matches anything.
---@param project coincide.Project
---@param list table[]
---@param owner string
---@return coincide.Filter[]
function filters.patterns(project, list, owner)
    local excerpts
    return tables.map(list, function(given)
        local checked = options.check(PATTERN, given, owner)
        if next(checked) == nil then
            problems.fail("%s must be told which segments, as in { coder = ..., code = ... }", owner)
        elseif checked.excerpt then
            excerpts = excerpts or by_name(project.handle:excerpts())
            local excerpt = excerpts[checked.excerpt]
                or problems.fail('there is no excerpt "%s"', checked.excerpt)
            checked.document, checked.start, checked.stop = { excerpt.document }, excerpt.start, excerpt.stop
        end
        local filter = resolve(project, checked)
        filter.start, filter.stop = checked.start, checked.stop or checked["end"]
        filter.quote, filter.occurrence = checked.quote or checked.text, checked.occurrence
        return filter
    end)
end

return filters
