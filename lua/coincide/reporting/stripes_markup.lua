-- The stripes as HTML. Without its text a document is a map that runs from left to right; with it, the
-- stripes run down the margin. The filters match marks by numbers, never by users' names.

local escape = require("coincide.html").escape
local tables = require "coincide.tables"
local words = require "coincide.words"

local markup = {}

local KINDS = { "confusion", "missed", "boundary" }
local KIND_NAMES = { confusion = "Confusion", missed = "Missed", boundary = "Boundary" }
local KEY = "Confusion: two coders chose different codes. Missed: one marked a passage and the other "
    .. "none of it. Boundary: one marked more of it. Stripes are not to scale; point at one for its range."
local MARK = '<i class="%s" style="%s" data-code="%s" data-coder="%s" data-kind="%s" '
    .. 'title="%s%s, %d–%d">%s</i>'
local COLOURS = 8 -- as many as stripes.css has
-- Deeper piles of one coder's segments share the last lane.
local MOST_LANES = 6

---@class coincide.Legend
---@field codes table<string, integer> Each name's place in the project
---@field coders table<string, integer>
---@field short table<string, string>
---@field used table<"codes"|"coders"|"kinds", table<any, boolean>> The places and kinds that some mark has

---@param project coincide.Project
---@return coincide.Legend
local function legend_of(project)
    local legend = { codes = {}, coders = {}, short = {}, used = { codes = {}, coders = {}, kinds = {} } }
    for place, name in ipairs(project.codes) do
        legend.codes[name], legend.short[name] = place, project:code(name).short_name
    end
    for place, name in ipairs(project.coders) do
        legend.coders[name] = place
    end
    return legend
end

---@param legend coincide.Legend
---@param mark coincide.Mark
---@param list "codes"|"coders"
---@return string
local function places(legend, mark, list)
    local found = tables.map(mark[list], function(name)
        legend.used[list][legend[list][name]] = true
        return legend[list][name]
    end)
    return table.concat(found, " ")
end

---@param legend coincide.Legend
---@param mark coincide.Mark
---@param style string Where it lies
---@return string
local function render_mark(legend, mark, style)
    local kinds, code = table.concat(tables.sorted_keys(mark.kinds), " "), mark.lane and mark.codes[1]
    local class = code and ("segment c%d"):format((legend.codes[code] - 1) % COLOURS) or "dispute " .. kinds
    if not code then
        legend.used.kinds[kinds] = true
    end
    local about = ("%s: %s"):format(words.list(mark.coders), table.concat(mark.codes, ", "))
    return MARK:format(
        class,
        style,
        places(legend, mark, "codes"),
        places(legend, mark, "coders"),
        kinds,
        code and "" or KIND_NAMES[kinds] .. " between ",
        escape(about),
        mark.start,
        mark.stop,
        code and escape(legend.short[code]) or ""
    )
end

---@class coincide.Track A coder's segments, or the disagreements of one kind
---@field label string
---@field kind string?
---@field lanes integer
---@field marks coincide.Mark[]

---@param marks coincide.Mark[] By start
---@return integer
local function assign_lanes(marks)
    local ends = {}
    for _, mark in ipairs(marks) do
        local lane = 1
        while lane < MOST_LANES and (ends[lane] or 0) > mark.start do
            lane = lane + 1
        end
        mark.lane, ends[lane] = lane, mark.stop
    end
    return math.max(#ends, 1)
end

---@param striped coincide.Striped
---@return coincide.Track[]
local function tracks_of(striped)
    local tracks, by_coder = {}, {}
    for place, coder in ipairs(striped.readers) do
        tracks[place] = { label = coder, marks = {} }
        by_coder[coder] = tracks[place].marks
    end
    for _, segment in ipairs(striped.segments) do
        table.insert(by_coder[segment.coders[1]], segment)
    end
    for _, track in ipairs(tracks) do
        track.lanes = assign_lanes(track.marks)
    end
    for _, kind in ipairs(KINDS) do
        local marks = {}
        for _, dispute in ipairs(striped.disputes) do
            marks[#marks + 1] = dispute.kinds[kind] and dispute
        end
        tracks[#tracks + 1] = marks[1] and { label = KIND_NAMES[kind], kind = kind, lanes = 1, marks = marks }
    end
    return tracks
end

---Every position at which a mark starts or stops, and the document's two ends, in order.
---@param striped coincide.Striped
---@return integer[]
local function cuts_of(striped)
    local cuts = { [0] = true, [striped.length] = true }
    for _, marks in ipairs { striped.segments, striped.disputes } do
        for _, mark in ipairs(marks) do
            cuts[mark.start], cuts[mark.stop] = true, true
        end
    end
    return tables.sorted_keys(cuts)
end

---Where each cut lies on the map, in percent. A stretch gets the square root of its length: drawn to scale, a
---coded phrase in an hour's interview would be a hairline.
---@param cuts integer[]
---@return table<integer, number>
local function map_positions(cuts)
    local at, total = { [0] = 0 }, 0
    for i = 2, #cuts do
        total = total + math.sqrt(cuts[i] - cuts[i - 1])
        at[cuts[i]] = total
    end
    for _, cut in ipairs(cuts) do
        at[cut] = 100 * at[cut] / total
    end
    return at
end

---@param legend coincide.Legend
---@param striped coincide.Striped
---@return string
local function render_map(legend, striped)
    local cuts = cuts_of(striped)
    local at = map_positions(cuts)
    local parts = tables.map(tracks_of(striped), function(track)
        local marks = tables.map(track.marks, function(mark)
            local place = ("left:%.3f%%;width:%.3f%%"):format(at[mark.start], at[mark.stop] - at[mark.start])
            return render_mark(
                legend,
                mark,
                place .. ((mark.lane or 1) > 1 and ";--lane:" .. mark.lane - 1 or "")
            )
        end)
        local format = '<div class="track%s"><b>%s</b><div style="--lanes:%d">%s</div></div>'
        return format:format(
            track.kind and " kind" or "",
            escape(track.label),
            track.lanes,
            table.concat(marks)
        )
    end)
    return ('<div class="map" style="--cuts:%d">\n%s\n</div>'):format(#cuts, table.concat(parts, "\n"))
end

---A line end at either edge of a piece becomes space beside it, so that it takes no row of its own.
---@param piece string
---@param row integer
---@return string
local function render_piece(piece, row)
    local before, rest = piece:match "^(%s*)(.*)$"
    local shown = rest:match "^.*%S" or ""
    local starts, ends = before:find "\n" and " starts" or "", rest:find("\n", #shown + 1) and " ends" or ""
    return ('<p class="piece%s%s" style="grid-row:%d">%s</p>'):format(starts, ends, row, escape(shown))
end

---The text cut into pieces, a row of the grid for each.
---@param text string
---@param cuts integer[]
---@return string[] pieces
---@return table<integer, integer> row_at The row that starts at each cut; the first row holds the labels
local function cut_text(text, cuts)
    local pieces, row_at, from = {}, { [0] = 2 }, 1
    for i = 2, #cuts do
        local to = utf8.offset(text, cuts[i] - cuts[i - 1] + 1, from) or #text + 1
        pieces[i - 1] = render_piece(text:sub(from, to - 1), i)
        row_at[cuts[i]], from = i + 1, to
    end
    return pieces, row_at
end

---@param legend coincide.Legend
---@param striped coincide.Striped
---@return string
local function render_margin(legend, striped)
    local parts, row_at = cut_text(assert(striped.text), cuts_of(striped))
    local column, widths = 2, {}
    for place, track in ipairs(tracks_of(striped)) do
        local label = '<b class="%s" style="grid-area:1/%d/2/span %d">%s</b>'
        parts[#parts + 1] =
            label:format(track.kind and "kind" or "coder", column, track.lanes, escape(track.label))
        for _, mark in ipairs(track.marks) do
            local area = ("grid-area:%d/%d/%d"):format(
                row_at[mark.start],
                column + (mark.lane or 1) - 1,
                row_at[mark.stop]
            )
            parts[#parts + 1] = render_mark(legend, mark, area)
        end
        widths[place] = track.kind and "12px" or ("repeat(%d,minmax(1.5rem,6rem))"):format(track.lanes)
        column = column + track.lanes
    end
    local format = '<div class="margin" style="grid-template-columns:minmax(40%%,1fr) %s">\n%s\n</div>'
    return format:format(table.concat(widths, " "), table.concat(parts, "\n"))
end

---@param legend coincide.Legend
---@param striped coincide.Striped
---@return string
local function render_document(legend, striped)
    local facts =
        { words.count(#striped.segments, "segment"), words.count(#striped.disputes, "disagreement") }
    facts[#facts + 1] = striped.round and "round " .. striped.round
    return ('<article>\n<h3>%s <small>%s</small></h3>\n<div class="scroll">%s</div>\n</article>'):format(
        escape(striped.name),
        escape(table.concat(facts, " · ")),
        (striped.text and render_margin or render_map)(legend, striped)
    )
end

---@param name string
---@param keys any[]
---@param labels table<any, string>
---@return string
local function render_filter(name, keys, labels)
    local choices = tables.map(keys, function(key)
        return ('<option value="%s">%s</option>'):format(key, escape(labels[key]))
    end)
    local format = '<label>%s <select name="%s"><option value="">All</option>%s</select></label>'
    return format:format(words.capital(name), name, table.concat(choices))
end

---@param project coincide.Project
---@param shown coincide.Striped[]
---@param cut string? What was left out
---@return string
function markup.render(project, shown, cut)
    local legend = legend_of(project)
    local documents = tables.map(shown, function(striped)
        return render_document(legend, striped)
    end)
    return table.concat({
        '<section class="stripes">' .. (cut and ('<p class="dim">%s</p>'):format(escape(cut)) or ""),
        ('<p class="dim">%s</p>'):format(KEY),
        '<form autocomplete="off" hidden>',
        render_filter("code", tables.sorted_keys(legend.used.codes), project.codes),
        render_filter("coder", tables.sorted_keys(legend.used.coders), project.coders),
        render_filter("kind", tables.sorted_keys(legend.used.kinds), KIND_NAMES),
        "<output></output></form>",
        table.concat(documents, "\n"),
        "</section>",
    }, "\n")
end

return markup
