-- The codes that a rule covers, from its `domain`, `code` and `except`.

local options = require "coincide.options"
local system = require "coincide.core.system"
local words = require "coincide.words"

local narrowing = {}

---@class coincide.audit.Narrowing
---@field codes table<string, true> Those that are left
---@field domains table<string, true> The domains of those
---@field text string In words
---@field within table<string, string> For each domain that it cuts into, how, in words

---@alias coincide.audit.Names { domains: string[], codes: string[] }

---@param reader coincide.audit.Reader
---@param fields table<string, coincide.Node>
---@return coincide.audit.Names
local function read_names(reader, fields)
    local domains, codes = reader:names(fields.domain, "domain"), reader:names(fields.code, "code")
    return { domains = domains or {}, codes = codes or {} }
end

---@param reader coincide.audit.Reader
---@param item coincide.Node
---@param names coincide.audit.Names
local function read_exception(reader, item, names)
    local typed = reader:text(item, "except")
    if not typed then
        return
    end
    local domain, code = reader:find("domain", typed), reader:find("code", typed)
    if domain and code then
        reader:fault(item, '"%s" is a domain and a code; write except: {domain: ...} or {code: ...}', typed)
    elseif domain or code then
        table.insert(domain and names.domains or names.codes, domain or code)
    else
        reader:name(item, system.nearest(typed, reader.project.domains) and "domain" or "code")
    end
end

---@param reader coincide.audit.Reader
---@param node coincide.Node?
---@return coincide.audit.Names
local function read_exceptions(reader, node)
    if node and node.kind == "map" then
        return read_names(reader, reader:fields(node, "except", { "domain", "code" }))
    end
    local names = { domains = {}, codes = {} }
    for _, item in ipairs(reader:items(node)) do
        read_exception(reader, item, names)
    end
    table.sort(names.domains)
    table.sort(names.codes)
    return names
end

---@param project coincide.Project
---@param names coincide.audit.Names
---@return table<string, true>
local function codes_among(project, names)
    local lists, codes = { names.codes }, {}
    for i, domain in ipairs(names.domains) do
        lists[i + 1] = project:domain(domain).codes
    end
    for _, list in ipairs(lists) do
        for _, code in ipairs(list) do
            codes[code] = true
        end
    end
    return codes
end

---@param only string[]
---@param spared string[]
---@return string?
local function in_words(only, spared)
    local said = { only[1] and "only " .. words.list(only) }
    said[#said + 1] = spared[1] and "except " .. words.list(spared)
    return said[1] and table.concat(said, ", ")
end

---@param project coincide.Project
---@param codes string[]
---@param domain string
---@return string[]
local function those_in(project, codes, domain)
    local found = {}
    for _, code in ipairs(codes) do
        found[#found + 1] = project:code(code).domain == domain and code or nil
    end
    return found
end

---@param reader coincide.audit.Reader
---@param fields table<string, coincide.Node> A rule's
---@return coincide.audit.Narrowing? narrowing Absent if the rule covers everything
function narrowing.read(reader, fields)
    local project, only, spared =
        reader.project, read_names(reader, fields), read_exceptions(reader, fields.except)
    local named = options.join(only.domains, only.codes)
    local text = in_words(named, options.join(spared.domains, spared.codes))
    if not text then
        return nil
    end
    local codes = codes_among(project, named[1] and only or { domains = {}, codes = project.codes })
    for code in pairs(codes_among(project, spared)) do
        codes[code] = nil
    end
    local self = { text = text, codes = codes, domains = {}, within = {} }
    for code in pairs(codes) do
        local domain = project:code(code).domain
        if domain and not self.domains[domain] then
            self.domains[domain] = true
            self.within[domain] =
                in_words(those_in(project, only.codes, domain), those_in(project, spared.codes, domain))
        end
    end
    return self
end

---A domain that is cut down to one code has no row, and would go unjudged without a word.
---@param project coincide.Project
---@param self coincide.audit.Narrowing
---@return string?
function narrowing.domain_of_one_code(project, self)
    for _, domain in ipairs(project.domains) do
        local codes, left = project:domain(domain).codes, 0
        for _, code in ipairs(codes) do
            left = left + (self.codes[code] and 1 or 0)
        end
        if left == 1 and #codes > 1 then
            return domain
        end
    end
end

return narrowing
