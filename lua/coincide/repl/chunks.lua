-- Compiles what is typed at the prompt, so that its top-level locals last into later entries.
--
-- An entry is wrapped in a function that declares the lasting locals around it, and its upvalues are then
-- joined to the real variables, so a function typed earlier sees a later assignment. The entry ends by
-- handing over a closure that mentions each of its names: that closure's upvalues are its locals.

local errors = require "coincide.cli.errors"

local chunks = {}

---@class coincide.repl.Scope
---@field [string] { holder: function, index: integer } Each lasting local, as an upvalue of some function

local NAME, KEEP = "=[prompt]", "_KEEP_LOCALS"

---@param source string
---@return string[]
local function names_in(source)
    local names, seen = {}, { _ENV = true }
    for name in source:gmatch "[%a_][%w_]*" do
        if not seen[name] and load("local " .. name) then
            names[#names + 1] = name
        end
        seen[name] = true
    end
    return names
end

---@param closure function
---@return table<string, integer>
local function upvalues_of(closure)
    local indices = {}
    for index = 1, debug.getinfo(closure, "u").nups do
        indices[debug.getupvalue(closure, index)] = index
    end
    indices._ENV, indices[KEEP] = nil, nil
    return indices
end

---@param scope coincide.repl.Scope
---@return fun(holder: function)
local function keeper(scope)
    return function(holder)
        for name, index in pairs(upvalues_of(holder)) do
            scope[name] = { holder = holder, index = index }
        end
    end
end

---The statement that hands over an entry's locals. A constant is no upvalue until it is copied.
---@param source string
---@param names string[]
---@return string
local function handover(source, names)
    local copies = {}
    for name in source:gmatch "([%a_][%w_]*)%s*<%s*const%s*>" do
        copies[#copies + 1] = ("local %s = %s"):format(name, name)
    end
    local mention = ("%s(function() return { %s } end)"):format(KEEP, table.concat(names, ", "))
    return ("\n;%s %s"):format(table.concat(copies, " "), mention)
end

---@param scope coincide.repl.Scope
---@param source string Known to compile
---@return function
local function enclose(scope, source)
    local names, outer = names_in(source), { KEEP }
    for _, name in ipairs(names) do
        outer[#outer + 1] = scope[name] and name
    end
    local frame = "local " .. table.concat(outer, ", ") .. " = ... return function(...) %s\nend"
    -- Nothing can follow a `return`, so such an entry keeps no locals of its own.
    local maker = load(frame:format(source .. handover(source, names)), NAME)
    local entry = (maker or assert(load(frame:format(source), NAME)))(keeper(scope))
    for name, index in pairs(upvalues_of(entry)) do
        debug.upvaluejoin(entry, index, scope[name].holder, scope[name].index)
    end
    return entry
end

---Lua says the same of a quotation mark left open, which no later line can close.
---@param message string
---@param source string
---@return boolean
local function awaits_more(message, source)
    local left_open = message:find "unfinished string near" and not source:find "\\z?%s*$"
    return not left_open and message:find "near <eof>$" ~= nil
end

---Compiles an expression, or else statements.
---@param scope coincide.repl.Scope
---@param source string
---@return function? entry
---@return string? message
---@return boolean? unfinished Whether more lines could complete it
function chunks.compile(scope, source)
    local as_expression, expression_message = load("return " .. source, NAME, "t")
    if as_expression then
        return enclose(scope, "return " .. source)
    end
    local as_statements, message = load(source, NAME, "t")
    if as_statements then
        return enclose(scope, source)
    end
    ---@cast message string
    ---@cast expression_message string
    local method = expression_message:find "arguments expected near <eof>$" and source:match ":(%S+)%s*$"
    if method then
        return nil, ('to call %s, add (); for its help, type help "%s"'):format(method, method), false
    end
    local unfinished = awaits_more(message, source) or awaits_more(expression_message, source)
    return nil, errors.of_syntax((message:gsub("^%[prompt%]:%d+: ", ""))), unfinished
end

---The value of a lasting local, or else of the global.
---@param scope coincide.repl.Scope
---@param name string
---@return any
function chunks.lookup(scope, name)
    if scope[name] then
        return select(2, debug.getupvalue(scope[name].holder, scope[name].index))
    end
    return rawget(_G, name)
end

return chunks
