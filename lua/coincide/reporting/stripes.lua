-- The stripes: which documents fit on the page, and the marks that each carries.

local declared = require "coincide.reporting.options"
local markup = require "coincide.reporting.stripes_markup"
local options = require "coincide.options"
local tables = require "coincide.tables"
local words = require "coincide.words"

-- A browser stays quick with this much. Each limit grows with `limit`, the number of segments.
local SEGMENTS_PER_DOCUMENT, CHARACTERS_PER_SEGMENT = 25, 400
local FEWEST_DOCUMENTS, FEWEST_CHARACTERS = 200, 2000000

---A segment or a disagreement, and what the filters match it by.
---@class coincide.Mark
---@field start integer
---@field stop integer
---@field codes string[]
---@field coders string[]
---@field kinds table<string, boolean> Of the disagreements that it is, or is part of
---@field lane? integer Among its coder's, so that none hides another

---@class coincide.Striped One document
---@field name string
---@field round string?
---@field readers string[]
---@field length integer What is shown of it
---@field is_cut boolean
---@field text string?
---@field segments coincide.Mark[] By start
---@field disputes coincide.Mark[]

---@param analysed coincide.Analysed
---@param first string[]?
---@return table[]
local function in_order(analysed, first)
    local rank = {}
    for place, name in ipairs(first or {}) do
        rank[name] = place
    end
    return analysed.documents:sort(function(document)
        return rank[document.name] or math.maxinteger
    end)
end

---@param found coincide.Segment[]
---@param length integer
---@return coincide.Mark[]
local function segment_marks(found, length)
    local marks = {}
    for _, segment in ipairs(found) do
        local start, stop = segment.start or 0, math.min(segment.stop or length, length)
        local mark =
            { start = start, stop = stop, codes = { segment.code }, coders = { segment.coder }, kinds = {} }
        marks[#marks + 1] = start < length and mark or nil
    end
    return marks
end

---@param found coincide.Disagreement[]
---@param length integer
---@return coincide.Mark[]
local function dispute_marks(found, length)
    local marks = {}
    for _, dispute in ipairs(found) do
        local coders, used = tables.sorted_keys(dispute.codes), {}
        for _, coder in ipairs(coders) do
            for _, code in ipairs(dispute.codes[coder]) do
                used[code] = true
            end
        end
        local start, stop = dispute.start or 0, math.min(dispute.stop or length, length)
        local mark = { start = start, stop = stop, codes = tables.sorted_keys(used), coders = coders }
        mark.kinds = { [dispute.kind] = true }
        marks[#marks + 1] = start < length and mark or nil
    end
    return marks
end

---Gives each segment the kinds of the disagreements over its coder's use of its code.
---@param striped coincide.Striped
local function add_kinds(striped)
    local own = {}
    for _, segment in ipairs(striped.segments) do
        local key = segment.coders[1] .. "\0" .. segment.codes[1]
        own[key] = own[key] or {}
        table.insert(own[key], segment)
    end
    for _, dispute in ipairs(striped.disputes) do
        for _, coder in ipairs(dispute.coders) do
            for _, code in ipairs(dispute.codes) do
                for _, segment in ipairs(own[coder .. "\0" .. code] or {}) do
                    if segment.start < dispute.stop and dispute.start < segment.stop then
                        segment.kinds[next(dispute.kinds)] = true
                    end
                end
            end
        end
    end
end

---@param segments coincide.Segment[]
---@return integer
local function furthest(segments)
    local stop = 1
    for _, segment in ipairs(segments) do
        stop = math.max(stop, segment.stop or 1)
    end
    return stop
end

---@class coincide.Room What is left of the page's limits
---@field segments integer
---@field documents integer
---@field characters integer

---@param project coincide.Project
---@param checked table<string, any>
---@param document table A row of `analysed.documents`
---@param room coincide.Room
---@return coincide.Striped
local function stripe(project, checked, document, room)
    local only = { document = document.name, round = document.round, coders = document.readers }
    local facts = project:document(document.name)
    local segments = project:segments(options.with(only, { code = checked.code, domain = checked.domain }))
    local whole, with_text = facts.length or furthest(segments), checked.text and facts.has_text
    local left_out = segments[room.segments + 1]
    local length = math.min(whole, math.max(left_out and left_out.start or whole, 1))
    length = with_text and math.min(length, room.characters) or length
    local asked = options.with(options.with(options.pick(declared.selecting, checked), only), { context = 0 })
    local striped = {
        name = document.name,
        round = document.round,
        readers = document.readers,
        length = math.max(length, 1),
        is_cut = length < whole or left_out ~= nil,
        text = with_text and project:text(document.name, 0, length) or nil,
        segments = segment_marks(segments:first(room.segments), length),
        disputes = dispute_marks(project:disagreements(asked), length),
    }
    add_kinds(striped)
    return striped
end

---Whole documents while they fit. Only the first is ever cut short, so that there is always something to see.
---@param project coincide.Project
---@param checked table<string, any>
---@param documents table[]
---@return coincide.Striped[]
local function fitting(project, checked, documents)
    local shown = {}
    local room = {
        segments = checked.limit,
        documents = math.max(FEWEST_DOCUMENTS, checked.limit // SEGMENTS_PER_DOCUMENT),
        characters = math.max(FEWEST_CHARACTERS, checked.limit * CHARACTERS_PER_SEGMENT),
    }
    for place = 1, math.min(#documents, room.documents) do
        local striped = stripe(project, checked, documents[place], room)
        shown[place] = (place == 1 or not striped.is_cut) and striped or nil
        if striped.is_cut then
            break
        end
        room.segments = room.segments - #striped.segments
        room.characters = room.characters - (striped.text and striped.length or 0)
    end
    return shown
end

---@param shown coincide.Striped[]
---@param all integer
---@return string?
local function what_was_cut(shown, all)
    local drawn
    if shown[1] and shown[1].is_cut then
        drawn = ("only the first %s of one document"):format(words.count(shown[1].length, "character"))
    elseif #shown < all then
        drawn = ("%s of the %s"):format(words.integer(#shown), words.count(all, "document"))
    end
    local format = "To stay quick, this page draws %s; the figures cover everything. "
        .. "--stripes raises the limit, and --document chooses others."
    return drawn and format:format(drawn)
end

---Other formats have no stripes: they list each document's segments under its text.
---@param report coincide.Document
---@param shown coincide.Striped[]
local function write_plainly(report, shown)
    for _, striped in ipairs(shown) do
        report:heading(striped.name, 2)
        if striped.text then
            report:quote(striped.text)
        end
        local list = tables.map(striped.segments, function(mark)
            return { Start = mark.start, End = mark.stop, Coder = mark.coders[1], Code = mark.codes[1] }
        end)
        report:table(list, { "Start", "End", "Coder", "Code" })
    end
end

---@param project coincide.Project
---@param checked table<string, any>
---@return coincide.HtmlOptions
return function(project, checked)
    local documents = in_order(project:analysed(options.pick(declared.selecting, checked)), checked.first)
    local shown = fitting(project, checked, documents)
    local cut = what_was_cut(shown, #documents)
    return {
        markup = markup.render(project, shown, cut),
        css = require "coincide.reporting.stripes_css",
        script = require "coincide.reporting.stripes_js",
        fallback = function(report)
            if checked.text then
                report:list { cut }
                write_plainly(report, shown)
            else
                report:text(
                    "The coders' segments are drawn side by side in the HTML report.",
                    { style = "dim" }
                )
            end
        end,
    }
end
