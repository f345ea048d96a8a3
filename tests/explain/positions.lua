-- The kinds of disagreement worked out one position and one pair of readers at a time, from the table that
-- coincide.project takes. It shares nothing with the program.

local positions = {}

local function groups_of(data)
    local groups = {}
    for domain, codes in pairs(data.domains) do
        for _, code in ipairs(codes) do
            groups[code] = { name = domain, full = domain .. "::" .. code }
        end
    end
    for _, code in ipairs(data.codes or {}) do
        groups[code] = { name = code, full = code }
    end
    return groups
end

-- { [group] = { [coder] = { [position] = its codes in order, joined by "+" } } }
local function paint(data, document)
    local groups, sets, painted = groups_of(data), {}, {}
    for _, segment in ipairs(data.segments) do
        local group = groups[segment.code]
        for at = segment.start, segment.document == document and segment.stop - 1 or -1 do
            local key = table.concat({ group.name, segment.coder, at }, "|")
            sets[key] = sets[key] or {}
            sets[key][group.full] = true
        end
    end
    for key, set in pairs(sets) do
        local group, coder, at = key:match "(.*)|(.*)|(.*)"
        local codes = {}
        for code in pairs(set) do
            codes[#codes + 1] = code
        end
        table.sort(codes)
        painted[group] = painted[group] or {}
        painted[group][coder] = painted[group][coder] or {}
        painted[group][coder][tonumber(at)] = table.concat(codes, "+")
    end
    return painted
end

local function run_touches(marker, other, at)
    for step = -1, 1, 2 do
        local place = at
        while marker[place] do
            if other[place] then
                return true
            end
            place = place + step
        end
    end
    return false
end

local function kind_at(a, b, at)
    if a[at] and b[at] then
        return a[at] == b[at] and "agreed" or "confusion"
    elseif a[at] or b[at] then
        return run_touches(a[at] and a or b, a[at] and b or a, at) and "boundary" or "missed"
    end
end

local function add_stretches(list, place, a, b, length)
    local last
    for at = 0, length - 1 do
        local kind, sets = kind_at(a, b, at), { a[at] or "", b[at] or "" }
        if last and last.kind == kind and last.sets[1] == sets[1] and last.sets[2] == sets[2] then
            last.stop = at + 1
        else
            last = kind and setmetatable({ kind = kind, start = at, stop = at + 1, sets = sets }, place)
            list[#list + 1] = last
        end
    end
end

-- Each pair's longest stretches: { document, domain, coders, kind, start, stop, sets }, "agreed" ones too.
function positions.stretches(data)
    local list = {}
    for name, document in pairs(data.documents) do
        local readers, length = document.read_by, document.length or utf8.len(document.text)
        for group, by_coder in pairs(paint(data, name)) do
            for i, first in ipairs(readers) do
                for j = i + 1, #readers do
                    local place = { document = name, domain = group, coders = { first, readers[j] } }
                    local a, b = by_coder[first] or {}, by_coder[readers[j]] or {}
                    add_stretches(list, { __index = place }, a, b, length)
                end
            end
        end
    end
    return list
end

-- A coder's codes of one group at one position, joined by "+".
function positions.codes_at(data, document, group, coder, at)
    return (paint(data, document)[group][coder] or {})[at] or ""
end

return positions
