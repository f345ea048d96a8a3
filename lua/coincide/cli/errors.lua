-- How errors reach the user: short, and placed in the user's own script, never in ours.

local errors = {}

local MOST_PLACES, DEEPEST_LEVEL = 6, 200

---Whether a message is in the form `place: error: what`.
---@param message string
---@return boolean
function errors.is_placed(message)
    return message:find "^[^\n]-: error: " ~= nil
end

---Lua's message about code that does not compile, with the cause where that is an editor's doing.
---@param message string
---@return string
function errors.of_syntax(message)
    if message:find "near '<\\226>'$" then
        return 'this has a curly quote, a long dash or the like; type the plain " or - in its place'
    elseif message:find "near '<\\25[45]>'$" then
        return "this file is saved as UTF-16; save it as UTF-8"
    end
    return message
end

---Prints an error, and gives it a place if it has none.
---@param message any
---@param place string? The program's name if absent
function errors.show(message, place)
    local text = tostring(message)
    if not errors.is_placed(text) then
        text = ("%s: error: %s"):format(place or "coincide", text)
    end
    io.stdout:flush()
    require("coincide.output").notice(text)
end

---The places on the stack that lie in script files, innermost first. Compiled-in modules have no file.
---@return string[] places
---@return table<string, string> paths By the shortened names that Lua puts in its messages
local function script_places()
    local places, paths = {}, {}
    for level = 3, DEEPEST_LEVEL do
        local frame = debug.getinfo(level, "Sl")
        if not frame or #places == MOST_PLACES then
            break
        end
        local path = frame.source:match "^@(.*)"
        if path and path .. ":" .. frame.currentline ~= places[#places] then
            places[#places + 1] = path .. ":" .. frame.currentline
            paths[frame.short_src] = path
        end
    end
    return places, paths
end

---A message handler for xpcall: the error as `script.lua:3: error: what`, with the script's callers below.
---@param raised any
---@return string
function errors.locate(raised)
    local places, paths = script_places()
    local place, what = places[1], tostring(raised):gsub("^%[[%w_.]+%]:%d+: ", "")
    local file, line, rest = what:match "^([^\n]-):(%d+): (.*)$"
    if paths[file] then
        place, what = paths[file] .. ":" .. line, rest
    end
    if not place then
        return what
    end
    -- The problems of an input file keep their own places, so the script's comes after them.
    local placed = errors.is_placed(what)
    local lines = { placed and what or ("%s: error: %s"):format(place, what) }
    for _, caller in ipairs(places) do
        if placed or caller ~= place then
            lines[#lines + 1] = "  called from " .. caller
        end
    end
    return table.concat(lines, "\n")
end

return errors
