-- How errors reach the user: short, and placed in the user's own script, never in ours.

local errors = {}

local MOST_CALLERS = 5

---Prints an error. One that is not yet in the form `place: error: what` gets the program's name as its place.
---@param message any
function errors.show(message)
    local text = tostring(message)
    if not text:find "^[^\n]-: error: " then
        text = "coincide: error: " .. text
    end
    io.stdout:flush()
    io.stderr:write(text, "\n")
end

---The places on the stack that lie in script files, innermost first.
---@return string[]
local function script_places()
    local places = {}
    for level = 3, 200 do
        local frame = debug.getinfo(level, "Sl")
        if not frame or #places > MOST_CALLERS then
            break
        end
        local place = frame.source:sub(2) .. ":" .. frame.currentline
        if frame.source:find "^@" and place ~= places[#places] then
            places[#places + 1] = place
        end
    end
    return places
end

---A message handler for xpcall: the error as `script.lua:3: error: what`, with the script's callers under it.
---@param raised any
---@return string
function errors.locate(raised)
    local places = script_places()
    local message = tostring(raised):gsub("^%[[%w_.]+%]:%d+: ", "")
    local place, what = message:match "^([^\n]-:%d+): (.*)$"
    if not place or what:find "^error: " then
        place, what = places[1], message
    end
    local lines = { place and ("%s: error: %s"):format(place, what) or what }
    for _, caller in ipairs(places) do
        lines[#lines + 1] = caller ~= place and "  called from " .. caller or nil
    end
    return table.concat(lines, "\n")
end

return errors
