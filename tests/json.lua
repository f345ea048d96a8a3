-- A strict JSON reader for the suites. In an object, null reads as nil; in an array, as json.null.

local json = { null = setmetatable({}, { __name = "null" }) }

local ESCAPES = { b = "\b", f = "\f", n = "\n", r = "\r", t = "\t", ['"'] = '"', ["\\"] = "\\", ["/"] = "/" }
local WORDS = { ["true"] = true, ["false"] = false, null = json.null }

local function fail(text, at)
    error(("not JSON at byte %d: %q"):format(at, text:sub(at, at + 60)), 0)
end

local function skip(text, at)
    return text:match("^[ \t\r\n]*()", at)
end

local function read_string(text, at)
    local parts = {}
    at = text:match('^"()', at) or fail(text, at)
    while true do
        local plain, stop, after = text:match('^([^"\\\0-\31]*)(["\\])()', at)
        parts[#parts + 1] = plain or fail(text, at)
        if stop == '"' then
            return table.concat(parts), after
        end
        local code = text:match("^u(%x%x%x%x)", after)
        local escape = code and utf8.char(tonumber(code, 16)) or ESCAPES[text:sub(after, after)]
        parts[#parts + 1], at = escape or fail(text, after), after + (code and 5 or 1)
    end
end

local read_value

local function read_members(text, at, close, read_member)
    at = skip(text, at + 1)
    if text:sub(at, at) ~= close then
        at = skip(text, read_member(at))
        while text:sub(at, at) == "," do
            at = skip(text, read_member(skip(text, at + 1)))
        end
    end
    return text:sub(at, at) == close and at + 1 or fail(text, at)
end

function read_value(text, at)
    local first, value = text:sub(at, at), {}
    if first == '"' then
        return read_string(text, at)
    elseif first == "[" then
        return value,
            read_members(text, at, "]", function(from)
                value[#value + 1], from = read_value(text, from)
                return from
            end)
    elseif first == "{" then
        return value,
            read_members(text, at, "}", function(from)
                local key, after = read_string(text, from)
                value[key], after = read_value(text, text:match("^%s*:%s*()", after) or fail(text, after))
                if value[key] == json.null then
                    value[key] = nil
                end
                return after
            end)
    end
    local word, after = text:match("^([%w.+-]*)()", at)
    if WORDS[word] ~= nil then
        return WORDS[word], after
    end
    return word:find "^-?%d[%d.eE+-]*$" and tonumber(word) or fail(text, at), after
end

function json.decode(text)
    assert(utf8.len(text), "JSON must be UTF-8")
    local value, at = read_value(text, skip(text, 1))
    if skip(text, at) <= #text then
        fail(text, at)
    end
    return value
end

return json
