-- New projects in which things go by other names. Codes that come to share a name become one.

local options = require "coincide.options"
local problems = require "coincide.problems"
local projects = require "coincide.model.projects"
local tables = require "coincide.tables"

---@class coincide.Project
local Project = require "coincide.project.class"

---@param handle coincide.ProjectHandle
---@return coincide.CodeFacts[]
local function all_codes(handle)
    return tables.map(handle:names "code", function(_, place)
        return handle:code(place)
    end)
end

---@param name any
---@return string
local function check_name(name)
    if type(name) ~= "string" and type(name) ~= "number" or not tostring(name):find "%S" then
        problems.fail('a new name must be text that is not blank, not "%s"', name)
    end
    return tostring(name)
end

---The domain that a name means, which joins the list if it is new.
---@param handle coincide.ProjectHandle
---@param domains string[]
---@param name string
---@return string
local function include_domain(handle, domains, name)
    local known = handle:has("domain", name)
    for place, domain in ipairs(domains) do
        if place == known or domain == name then
            return domain
        end
    end
    domains[#domains + 1] = name
    return name
end

---What the codes of one merge become: a code that exists, or a new one beside the first of them.
---@param handle coincide.ProjectHandle
---@param name string
---@param first coincide.CodeFacts
---@param domains string[] Gains the domain, if that is new
---@return table
local function merged_code(handle, name, first, domains)
    local existing = handle:has("code", first.domain and first.domain .. "::" .. name or name)
        or handle:has("code", name)
    if existing then
        return handle:code(existing)
    end
    local domain, short_name = name:match "^%s*(%S.-)%s*::%s*(%S.-)%s*$"
    if not domain then
        return { short_name = name, domain = first.domain }
    end
    return { short_name = short_name, domain = include_domain(handle, domains, domain) }
end

---A project in which several codes are one: what would agreement be without that distinction? The merged code
---is in the domain of the first code listed, unless it is named as `domain::code` or exists already.
---```lua
---local merged = project:merge_codes { mood = { "worry", "relief" } }
---print(table.concat(merged:domain("emotion").codes, ", "))
---```
---@param merges table<string, string[]> From each new name to the codes that it replaces
---@return coincide.Project
function Project:merge_codes(merges)
    local handle = projects.handle(self, "merge_codes")
    if type(merges) ~= "table" or tables.is_list(merges) then
        problems.fail 'merge_codes takes new names with their codes, as in { mood = { "worry", "relief" } }'
    end
    local codes, domains, merged_into = all_codes(handle), handle:names "domain", {}
    for _, name in ipairs(tables.sorted_keys(merges)) do
        local members = type(merges[name]) == "table" and merges[name] or { merges[name] }
        if #members == 0 then
            problems.fail('"%s" needs a list of the codes to merge, as in { "worry", "relief" }', name)
        end
        local first = handle:code(projects.find(handle, "code", members[1]))
        local merged = merged_code(handle, check_name(name), first, domains)
        for _, member in ipairs(members) do
            local place = projects.find(handle, "code", member)
            if (merged_into[place] or name) ~= name then
                problems.fail('"%s" cannot become both "%s" and "%s"', member, merged_into[place], name)
            end
            codes[place], merged_into[place] = merged, name
        end
    end
    return projects.new(handle:rename({ domains = domains }, codes), self)
end

---Each table maps old names to new ones.
---@class coincide.Renaming
---@field name? string The project's own
---@field coders? table<string, string>
---@field documents? table<string, string>
---@field rounds? table<string, string>
---@field domains? table<string, string>
---@field codes? table<string, string> To short names: a code stays in its domain

local RENAMING = { { name = "name", help = "The project's own name" } }
for _, list in ipairs { "coders", "documents", "rounds", "domains", "codes" } do
    RENAMING[#RENAMING + 1] = { name = list, kind = "table", help = "From old names to new ones" }
end

---@param handle coincide.ProjectHandle
---@param kind coincide.Kind
---@param changes table<string, string>
---@param names string[] Changed in place
---@return string[]
local function renamed(handle, kind, changes, names)
    for _, old in ipairs(tables.sorted_keys(changes)) do
        names[projects.find(handle, kind, old)] = check_name(changes[old])
    end
    return names
end

---@param handle coincide.ProjectHandle
---@param changes table<string, string>
---@param domains string[] The new names
---@return coincide.CodeFacts[]
local function renamed_codes(handle, changes, domains)
    local codes, short_names, taken = all_codes(handle), renamed(handle, "code", changes, {}), {}
    for place, code in ipairs(codes) do
        code.short_name = short_names[place] or code.short_name
        code.domain = code.domain and domains[handle:find("domain", code.domain)]
        local name = (code.domain and code.domain .. "::" or "") .. code.short_name
        if taken[name] then
            problems.fail('two codes would be named "%s"; to make them one, use merge_codes', name)
        elseif not code.domain and name:find "::" then
            problems.fail('rename keeps a code in its domain; to make it "%s", use merge_codes', name)
        end
        taken[name] = true
    end
    return codes
end

---A project with other names for some of its coders, documents, rounds, domains or codes. All are changed at
---once, so two can be swapped.
---```lua
---local anonymous = project:rename { name = "A study", coders = { ana = "Coder 1", ben = "Coder 2" } }
---print(table.concat(anonymous.coders, ", "))
---```
---@param changes coincide.Renaming
---@return coincide.Project
function Project:rename(changes)
    local handle = projects.handle(self, "rename")
    changes = options.check(RENAMING, changes, "rename")
    local names, codes = {}, nil
    for _, kind in ipairs { "coder", "document", "round" } do
        local list = kind .. "s"
        names[list] = changes[list] and renamed(handle, kind, changes[list], handle:names(kind))
    end
    if changes.domains or changes.codes then
        names.domains = renamed(handle, "domain", changes.domains or {}, handle:names "domain")
        codes = renamed_codes(handle, changes.codes or {}, names.domains)
    end
    local project = projects.new(handle:rename(names, codes), self)
    project.name = changes.name or project.name
    return project
end
