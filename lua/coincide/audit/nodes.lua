-- Reads typed values from the `audit:` section, and gathers what is wrong with them.

local problems = require "coincide.problems"
local tables = require "coincide.tables"

---Each method takes a node that may be absent, and gives nothing for one that is absent or wrong.
---@class coincide.audit.Reader
---@field project coincide.Project
---@field problems coincide.Problem[]
local Reader = {}

local nodes = {}

---@param project coincide.Project
---@return coincide.audit.Reader
function nodes.reader(project)
    return setmetatable({ project = project, problems = {} }, { __index = Reader })
end

---@param node coincide.Node
---@param format string
---@param ... any
---@return nil
function Reader:fault(node, format, ...)
    self.problems[#self.problems + 1] = {
        severity = "error",
        file = node.file,
        line = node.line,
        column = node.column,
        message = format:format(...),
    }
end

---@param node coincide.Node?
---@param what string
---@param keys string[]
---@return table<string, coincide.Node>
function Reader:fields(node, what, keys)
    local known, found = {}, {}
    for _, key in ipairs(keys) do
        known[key] = true
    end
    if node and node.kind ~= "map" and node.kind ~= "empty" then
        self:fault(node, "%s must be a mapping, as in {%s: ...}", what, keys[1])
    end
    for _, field in ipairs(node and node.kind == "map" and node or {}) do
        if known[field.key] then
            found[field.key] = field
        else
            self:fault(field, '%s has no key "%s"; %s', what, field.key, problems.suggest(field.key, keys))
        end
    end
    return found
end

---The items of a list; anything else stands for a list of itself.
---@param node coincide.Node?
---@return coincide.Node[]
function Reader:items(node)
    if not node or node.kind == "empty" then
        return {}
    end
    return node.kind == "list" and node or { node }
end

---@param node coincide.Node?
---@param what string
---@return string?
function Reader:text(node, what)
    if node and node.kind ~= "text" then
        return self:fault(node, "%s needs %s value", what, node.kind == "empty" and "a" or "one plain")
    end
    return node and node.text
end

---@param node coincide.Node?
---@param least number
---@param most number
---@return number?
function Reader:number(node, least, most)
    local text = node and self:text(node, node.key)
    if not node or not text then
        return nil
    end
    local percent = most == 1 and text:match "^(.-)%s*%%$"
    local number = tonumber(percent or text)
    number = percent and number and number / 100 or number
    if not number or number < least or number > most then
        local hint = text:find "^%d*,%d+$" and "; write it with a point" or ""
        return self:fault(
            node,
            '%s must be a number from %s to %s, not "%s"%s',
            node.key,
            least,
            most,
            text,
            hint
        )
    end
    return number
end

---@param node coincide.Node?
---@param what string
---@param choices string[]
---@return string?
function Reader:choice(node, what, choices)
    local text = self:text(node, what)
    for _, choice in ipairs(choices) do
        if choice == text then
            return text
        end
    end
    if node and text then
        self:fault(node, '%s cannot be "%s"; %s', what, text, problems.suggest(text, choices))
    end
end

---The name as the project has it, or else why there is none.
---@param kind "coder"|"domain"|"code"|"round"
---@param typed string
---@return string?
---@return string?
function Reader:find(kind, typed)
    local ok, found = pcall(self.project.handle.find, self.project.handle, kind, typed)
    if ok then
        return self.project[kind .. "s"][found]
    end
    return nil, tostring(found)
end

---@param node coincide.Node?
---@param kind "coder"|"domain"|"code"|"round"
---@return string?
function Reader:name(node, kind)
    local text = self:text(node, kind)
    if node and text then
        local name, why = self:find(kind, text)
        return name or self:fault(node, "%s", why)
    end
end

---@param node coincide.Node?
---@param kind "coder"|"domain"|"code"
---@return string[]? names Sorted, each once
function Reader:names(node, kind)
    if node and #self:items(node) == 0 then
        return self:fault(node, "%s is empty; name a %s, or leave it out", node.key, kind)
    end
    local found = {}
    for _, item in ipairs(self:items(node)) do
        local name = self:name(item, kind)
        if name then
            found[name] = true
        end
    end
    return node and tables.sorted_keys(found)
end

return nodes
