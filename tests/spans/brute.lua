-- The span measures straight from their definitions, one position and one pair of readers at a time.
-- It shares no code and no shortcut with the product. A result is a number, or a status.

local brute = {}

local function has(list, item)
    for _, other in ipairs(list) do
        if other == item then
            return true
        end
    end
    return false
end

local function size(set)
    local count = 0
    for _ in pairs(set) do
        count = count + 1
    end
    return count
end

local function common(a, b)
    local count = 0
    for code in pairs(a) do
        count = count + (b[code] and 1 or 0)
    end
    return count
end

local function key_of(set)
    local codes = {}
    for code in pairs(set) do
        codes[#codes + 1] = code
    end
    table.sort(codes)
    return table.concat(codes, "+")
end

-- For each character from 1, the number of its word, line or paragraph; white space has none.
local function number_items(text, unit)
    local breaks_needed = ({ word = 0, line = 1, paragraph = 2 })[unit]
    local item_at, count, position, spaces = {}, 0, 0, "\n\n"
    for _, point in utf8.codes(text) do
        position = position + 1
        if point == 32 or point == 10 then
            spaces = spaces .. string.char(point)
        else
            count = count + (spaces ~= "" and select(2, spaces:gsub("\n", "")) >= breaks_needed and 1 or 0)
            item_at[position], spaces = count, ""
        end
    end
    return item_at, count
end

-- How many items a document has, and a function from a segment to the items that it covers.
local function items_of(data, name, unit)
    local text, item_at, count = data.documents[name].text, {}, 0
    if unit == "excerpt" then
        for _, segment in ipairs(data.segments) do
            local key = segment.start .. "-" .. segment.stop
            if segment.document == name and not item_at[key] then
                count = count + 1
                item_at[key] = count
            end
        end
        return count,
            function(segment)
                return { [item_at[segment.start .. "-" .. segment.stop]] = true }
            end
    elseif unit == "character" or unit == "document" then
        count = unit == "document" and 1 or utf8.len(text)
        for position = 1, utf8.len(text) do
            item_at[position] = math.min(position, count)
        end
    else
        item_at, count = number_items(text, unit)
    end
    return count,
        function(segment)
            local items = {}
            for position = segment.start + 1, segment.stop do
                items[item_at[position] or 0] = item_at[position] and true
            end
            return items
        end
end

local function new_track(coder, count)
    local track = { coder = coder, segments = {} }
    for position = 1, count do
        track[position] = {}
    end
    return track
end

-- A sheet is a document's readers, each with the set of labels at every position.
-- `labels` maps the codes in scope.
local function sheets_of(data, labels, how)
    local sheets, used = {}, false
    for name, document in pairs(data.documents) do
        local count, covered = items_of(data, name, how.unit)
        local sheet = { size = count }
        for _, coder in ipairs(how.coders or data.coders) do
            sheet[#sheet + 1] = has(document.read_by, coder) and new_track(coder, count) or nil
        end
        local counts = #sheet >= 2 and count > 0 and (not how.document or has(how.document, name))
        for _, track in ipairs(counts and sheet or {}) do
            for _, segment in ipairs(data.segments) do
                local label = segment.document == name
                    and segment.coder == track.coder
                    and labels[segment.code]
                for item in pairs(label and covered(segment) or {}) do
                    track[item][label], used = true, true
                end
                track.segments[#track.segments + 1] = label and { segment.start, segment.stop, label = label }
                    or nil
            end
        end
        sheets[#sheets + 1] = counts and sheet or nil
    end
    return sheets, #sheets == 0 and "no-overlap" or not used and "unused" or nil
end

local function each_pair(sheets, visit)
    for _, sheet in ipairs(sheets) do
        for _, a in ipairs(sheet) do
            for _, b in ipairs(sheet) do
                if a ~= b then
                    visit(a, b, sheet)
                end
            end
        end
    end
end

-- The sum of f(one reader's set, another's) over positions and ordered pairs, each weighing 1/(m-1).
local function sum(sheets, f)
    local total = 0
    each_pair(sheets, function(a, b, sheet)
        for position = 1, sheet.size do
            local term = f(a[position], b[position])
            total = total + (term == true and 1 or term or 0) / (#sheet - 1)
        end
    end)
    return total
end

-- A reader's units of one label (or of any, for nil), each a first and last position.
local function units_of(track, label, variant)
    local function marked(position)
        return track[position] and (label and track[position][label] or not label and next(track[position]))
    end
    local function joined_to_previous(position)
        for _, segment in ipairs(variant == "krippendorff" and track.segments or {}) do
            if
                (not label or segment.label == label)
                and segment[1] < position - 1
                and position <= segment[2]
            then
                return true
            end
        end
        return variant == "atlasti" and marked(position - 1)
    end
    local units = {}
    for position = 1, #track do
        if marked(position) and joined_to_previous(position) then
            units[#units][2] = position
        elseif marked(position) then
            units[#units + 1] = { position, position }
        end
    end
    return units
end

-- The sum over units of their squared weight: their length, or how much of them the other readers coded.
local function squared_units(sheets, labels, variant, shared_only)
    local total = 0
    for _, sheet in ipairs(sheets) do
        for _, track in ipairs(sheet) do
            for _, label in ipairs(labels) do
                for _, unit in ipairs(units_of(track, label, variant)) do
                    local weight = 0
                    for position = unit[1], unit[2] do
                        for _, other in ipairs(sheet) do
                            local counts = other ~= track and (not shared_only or next(other[position]))
                            weight = weight + (counts and 1 / (#sheet - 1) or 0)
                        end
                    end
                    total = total + weight ^ 2
                end
            end
        end
    end
    return total
end

local function both_coded(a, b)
    return next(a) and next(b) and true
end

-- The weight of each value among the pairs that `counts` accepts.
local function margins(sheets, value_of, counts)
    local weights, sets = {}, {}
    each_pair(sheets, function(a, b, sheet)
        for position = 1, sheet.size do
            local value = (not counts or counts(a[position], b[position])) and value_of(a[position])
            if value then
                weights[value], sets[value] = (weights[value] or 0) + 1 / (#sheet - 1), a[position]
            end
        end
    end)
    return weights, sets
end

local function overlapping(sheets)
    return sum(sheets, function(a)
        return size(a) > 1
    end) > 0 and "not-exclusive"
end

local function nominal_alpha(sheets, value_of, unit_squares)
    local weights, all, squares = margins(sheets, value_of), 0, 0
    for _, weight in pairs(weights) do
        all, squares = all + weight, squares + weight ^ 2
    end
    local unequal = sum(sheets, function(a, b)
        return value_of(a) ~= value_of(b)
    end)
    local with_itself = (weights[""] or 0) + unit_squares
    return size(weights) == 1 and "no-variation"
        or 1 - (all - with_itself / all) * unequal / (all ^ 2 - squares)
end

-- Each takes the sheets, the labels in scope, and the options.
local MEASURES = {}

function MEASURES.holsti(sheets)
    return sum(sheets, common) / sum(sheets, size)
end

function MEASURES.alpha_binary(sheets, _, how)
    return nominal_alpha(sheets, function(set)
        return next(set) and "coded" or ""
    end, squared_units(sheets, { false }, how.variant))
end

function MEASURES.u_alpha(sheets, labels, how)
    return overlapping(sheets) or nominal_alpha(sheets, key_of, squared_units(sheets, labels, how.variant))
end

function MEASURES.Cu_alpha(sheets, labels, how)
    local function distance(a, b)
        return size(a) * size(b) - common(a, b) ^ 2
    end
    local weights, sets = margins(sheets, key_of, both_coded)
    if size(weights) < 2 then
        return next(weights) and "no-variation" or "no-shared-text"
    end
    local chance, all = 0, 0
    for a, weight in pairs(weights) do
        all = all + weight * size(sets[a])
        for b, other in pairs(weights) do
            chance = chance + weight * other * distance(sets[a], sets[b])
        end
    end
    local observed = sum(sheets, distance)
        / sum(sheets, function(a, b)
            return size(a) * size(b)
        end)
    return 1 - observed * (all ^ 2 - squared_units(sheets, labels, how.variant, true)) / chance
end

MEASURES.Cu_alpha_domains = MEASURES.Cu_alpha

function MEASURES.cu_alpha(sheets, labels, how)
    return overlapping(sheets) or MEASURES.Cu_alpha(sheets, labels, how)
end

function MEASURES.ku_alpha(sheets, _, how)
    local weights = margins(sheets, key_of, both_coded)
    local own, all = weights[how.code], sum(sheets, both_coded)
    if overlapping(sheets) or not own or size(weights) == 1 then
        return overlapping(sheets) or own and "no-variation" or "no-shared-text"
    end
    local missed = sum(sheets, function(a, b)
        return a[how.code] and next(b) and not b[how.code]
    end)
    return 1
        - (all - squared_units(sheets, { how.code }, how.variant, true) / own)
            * missed
            / (own * (all - own))
end

-- Dedoose's way round: average Po and Pe over the two-by-two tables, then take kappa.
function MEASURES.pooled_kappa(sheets, labels)
    local cross = {}
    each_pair(sheets, function(a, b, sheet)
        for _, label in ipairs(labels) do
            local key = table.concat({ a.coder, b.coder, label }, "/")
            local t = cross[key] or { n = 0, x = 0, y = 0, same = 0 }
            for position = 1, sheet.size do
                local x, y = a[position][label] and 1 or 0, b[position][label] and 1 or 0
                t.n, t.x, t.y, t.same = t.n + 1, t.x + x, t.y + y, t.same + (x == y and 1 or 0)
            end
            cross[key] = t
        end
    end)
    local n, Po, Pe = 0, 0, 0
    for _, t in pairs(cross) do
        n, Po, Pe = n + t.n, Po + t.same, Pe + (t.x * t.y + (t.n - t.x) * (t.n - t.y)) / t.n
    end
    return n - Pe < 1e-9 and "no-variation" or (Po - Pe) / (n - Pe), Po / n, Pe / n
end

MEASURES.kappa = MEASURES.pooled_kappa

-- A reader's distinct segments; under another unit, each coded item.
local function segments_of(track, labels, unit)
    local segments = {}
    for _, segment in ipairs(unit == "character" and track.segments or {}) do
        segments[segment[1] .. segment.label .. segment[2]] = segment
    end
    for _, label in ipairs(unit ~= "character" and labels or {}) do
        for _, item in ipairs(units_of(track, label, "characters")) do
            segments[item[1] .. label] = { item[1] - 1, item[1], label = label }
        end
    end
    return segments
end

function MEASURES.span_f1(sheets, labels, how)
    local found, sought = 0, 0
    each_pair(sheets, function(a, b)
        for _, g in pairs(segments_of(a, labels, how.unit)) do
            local matched = false
            for _, h in pairs(segments_of(b, labels, how.unit)) do
                local share = (math.min(g[2], h[2]) - math.max(g[1], h[1]))
                    / (math.max(g[2], h[2]) - math.min(g[1], h[1]))
                matched = matched or g.label == h.label and share >= (how.overlap or 1)
            end
            found, sought = found + (matched and 1 or 0), sought + 1
        end
    end)
    return found / sought
end

local function unitizing_observed(sheets, label, variant)
    local total = 0
    each_pair(sheets, function(a, b)
        for _, g in ipairs(units_of(a, label, variant)) do
            local differences
            for _, h in ipairs(units_of(b, label, variant)) do
                if g[1] <= h[2] and h[1] <= g[2] then
                    differences = (differences or 0) + (g[1] - h[1]) ^ 2 + (g[2] - h[2]) ^ 2
                end
            end
            total = total + (differences or 2 * (g[2] - g[1] + 1) ^ 2)
        end
    end)
    return total
end

local function unitizing_expected(sheets, label, variant, all)
    local lengths, gaps, total, self_pairs = {}, {}, 0, 0
    for _, sheet in ipairs(sheets) do
        for _, track in ipairs(sheet) do
            local last = 0
            for _, unit in ipairs(units_of(track, label, variant)) do
                lengths[#lengths + 1], gaps[#gaps + 1], last =
                    unit[2] - unit[1] + 1, unit[1] - 1 - last, unit[2]
            end
            gaps[#gaps + 1] = sheet.size - last
        end
    end
    for _, l in ipairs(lengths) do
        total, self_pairs = total + (#lengths - 1) * (2 * l ^ 3 - 3 * l ^ 2 + l) / 3, self_pairs + l * (l - 1)
        for _, gap in ipairs(gaps) do
            total = total + l ^ 2 * math.max(gap - l + 1, 0)
        end
    end
    return total / (all * (all - 1) - self_pairs)
end

function MEASURES.unitizing_alpha(sheets, labels, how)
    local m, length, Do, De = #sheets[1], 0, 0, 0
    local variant = how.unit == "character" and "krippendorff" or "characters"
    for _, sheet in ipairs(sheets) do
        length = length + sheet.size
    end
    for _, label in ipairs(labels) do
        Do = Do + unitizing_observed(sheets, label, variant) / (m * (m - 1) * length ^ 2)
        De = De + 2 / length * unitizing_expected(sheets, label, variant, m * length)
    end
    return De == 0 and "no-variation" or 1 - Do / De
end

-- The sets of codes that the percents pool: each domain, and each code in none.
local function groups_of(data, how)
    local groups = {}
    for name, codes in pairs(data.domains) do
        groups[#groups + 1] = (how.domain or name) == name and codes or nil
    end
    for _, code in ipairs(how.domain and {} or data.codes) do
        groups[#groups + 1] = { code }
    end
    return how.code and { { how.code } } or groups
end

local function labels_of(data, measure, how)
    local by_code, list = {}, {}
    for name, codes in pairs(data.domains) do
        for _, code in ipairs(codes) do
            local wanted = measure == "ku_alpha" and has(codes, how.code) or (how.code or code) == code
            by_code[code] = wanted
                    and (how.domain or name) == name
                    and (measure == "Cu_alpha_domains" and name or code)
                or nil
        end
    end
    for _, code in ipairs((how.domain or measure:find "^Cu") and {} or data.codes) do
        by_code[code] = (how.code or code) == code and code or nil
    end
    for _, label in pairs(by_code) do
        list[#list + 1] = not has(list, label) and label or nil
    end
    return by_code, list
end

local function percent(data, with_gaps, how)
    local equal, all = 0, 0
    for _, codes in ipairs(groups_of(data, how)) do
        local labels = {}
        for _, code in ipairs(codes) do
            labels[code] = code
        end
        local sheets, status = sheets_of(data, labels, how)
        all = all
            + sum(status and {} or sheets, function(a, b)
                return with_gaps or (next(a) or next(b)) and true
            end)
        equal = equal
            + sum(status and {} or sheets, function(a, b)
                return key_of(a) == key_of(b) and (with_gaps or next(a) and true)
            end)
    end
    return equal / all
end

local function read_by_all(data, how)
    local names = {}
    for name, document in pairs(data.documents) do
        local all = not how.document or has(how.document, name)
        for _, coder in ipairs(how.coders or data.coders) do
            all = all and has(document.read_by, coder)
        end
        names[#names + 1] = all and name or nil
    end
    return names
end

-- `options` may hold domain, code (a short name), coders, document (a list), unit, variant and overlap.
function brute.measure(data, measure, options)
    local how = setmetatable({ unit = options.unit or "character" }, { __index = options })
    how.variant = how.unit ~= "character" and "characters" or options.variant or "atlasti"
    how.document = measure == "unitizing_alpha" and read_by_all(data, how) or nil
    local by_code, labels = labels_of(data, measure, how)
    local sheets, status = sheets_of(data, by_code, how)
    status = status or measure == "ku_alpha" and select(2, sheets_of(data, { [how.code] = how.code }, how))
    if status then
        return status
    elseif measure:find "^percent" then
        return percent(data, measure == "percent", how)
    end
    return MEASURES[measure](sheets, labels, how)
end

return brute
