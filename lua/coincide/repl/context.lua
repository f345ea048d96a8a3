-- Works out what the cursor is within, from the unfinished text before it. Nothing is ever called: the
-- result of a call is known only by the class that its help names.

local catalog = require "coincide.help.catalog"
local chunks = require "coincide.repl.chunks"

local context = {}

---The text with each finished string emptied, up to an unfinished one.
---@param text string
---@return string code
---@return string? quote What opened the unfinished string
---@return string? typed What is in it
function context.split(text)
    local code, quote, start, escaped = {}, nil, 0, false
    for position, character in text:gmatch "()(.)" do
        if not quote and character:find "[\"']" then
            quote, start = character, position --[[@as integer]]
        elseif not quote then
            code[#code + 1] = character
        elseif character == quote and not escaped then
            code[#code + 1], quote = '""', nil
        end
        escaped = character == "\\" and not escaped
    end
    return table.concat(code), quote, quote and text:sub(start + 1)
end

---Splits `a.b:c` into `a.b`, `:` and `c`. A name with nothing before it has no separator.
---@param code string
---@return string head
---@return string? separator
---@return string name
function context.last_name(code)
    local before, name = code:match "^(.-)([%w_]*)$"
    local head, separator = before:match "^(.-)%s*([.:])$"
    if not head or head:find "%.$" then
        return before, nil, name
    end
    return head, separator, name
end

---The value of the expression that ends the code, where fields alone lead to it; and its class.
---@param scope coincide.repl.Scope
---@param code string
---@return any value
---@return string? class
function context.resolve(scope, code)
    local callee = code:match "^(.-)%s*%b()$" or code:match "^(.-)%s*%b{}$" or code:match '^(.-)%s*""$'
    if callee then
        local entry = context.callee(scope, callee)
        return nil, entry and entry.returns[1] and entry.returns[1].type:match "^[%w_.]+"
    end
    local head, separator, name = context.last_name(code)
    local list, index = code:match "^(.-)%[(%d+)%]$"
    local value = not separator and chunks.lookup(scope, name) or nil
    if separator or list then
        local owner = context.resolve(scope, list or head)
        value = type(owner) == "table" and owner[tonumber(index) or name] or nil
    end
    return value, catalog.class_of(value)
end

---The help of the function that ends the code, and the value that it is called on.
---@param scope coincide.repl.Scope
---@param code string
---@return coincide.help.Entry?
---@return any receiver
function context.callee(scope, code)
    local head, separator, name = context.last_name(code:match "^(.-)%s*$")
    if separator then
        local receiver, class = context.resolve(scope, head)
        return catalog.find(class, name), receiver
    end
end

---Splits the code at the innermost bracket that is still open.
---@param code string
---@return string? before
---@return string? bracket
function context.open_bracket(code)
    local open = {}
    for position, bracket in code:gmatch "()([(){}])" do
        if bracket:find "[({]" then
            open[#open + 1] = position
        else
            open[#open] = nil
        end
    end
    local last = open[#open]
    return last and code:sub(1, last - 1), last and code:sub(last, last)
end

---The call whose arguments the code ends within, however deep in its tables.
---@param scope coincide.repl.Scope
---@param code string
---@return coincide.help.Entry?
---@return any receiver
function context.enclosing_call(scope, code)
    local before, bracket = context.open_bracket(code)
    if before and bracket == "{" and not before:find "[%w_]%s*$" then
        return context.enclosing_call(scope, before)
    end
    return context.callee(scope, before or "")
end

return context
