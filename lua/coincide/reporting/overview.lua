-- Which measures a report rests on, and their rows arranged by the question that each answers.

local Sheet = require "coincide.agreement.sheet"
local compute = require "coincide.agreement.compute"
local declared = require "coincide.reporting.options"
local lines = require "coincide.agreement.lines"
local measures = require "coincide.measures"
local numbers = require "coincide.numbers"
local options = require "coincide.options"
local requests = require "coincide.agreement.requests"
local rows = require "coincide.rows"
local scales = require "coincide.scales"
local tables = require "coincide.tables"

local overview = {}
local meta = { __name = "coincide.Overview" }

---@class coincide.Question
---@field title string
---@field asks string
---@field caption? string The title and what it asks
---@field purpose string? What it is for, to follow the measure's name in a sentence
---@field measures string[] They stand in for each other from scope to scope
---@field answers? fun(row: coincide.Result): boolean Whether a row is the one for its subject
---@field rows? coincide.Rows The project's, then each domain's followed by its codes'
---@field defined? boolean Some row has a value
---@field thresholds? { value: number, label: string }[]

---@class coincide.Overview
---@field options table<string, any> Those it was made with
---@field analysed coincide.Analysed
---@field questions coincide.Question[]
---@field results coincide.Rows
---@field notes string[]
---@field conclusion string The verdicts in a sentence or two
---@field describe fun(report: coincide.Document) Adds what was analysed and left out
---@field table { rows: coincide.Rows, columns: coincide.Column[], caption: string }

local MARKING = {
    title = "α-binary",
    asks = "Do the coders mark the same text?",
    purpose = "whether coders marked the same text",
    measures = { "alpha_binary" },
}
local CHOOSING = {
    title = "cu-α",
    asks = "Where two mark it, do they choose the same code?",
    purpose = "whether they chose the same code where two had marked the text",
    measures = { "cu_alpha", "Cu_alpha", "ku_alpha" },
}
local APPLYING = {
    title = "Kappa",
    asks = "Do the coders give each excerpt the same codes?",
    purpose = "whether coders gave each excerpt the same codes",
    measures = { "pooled_kappa", "kappa" },
}
local MATCHING = {
    title = "Holsti",
    asks = "What share of one coder's decisions does another make too?",
    purpose = "the share of coding decisions that another coder made too, uncorrected for chance",
    measures = { "holsti" },
}

---Where a domain's codes may overlap, Cu-α stands in for cu-α, and its codes have no value of their own.
---@param project coincide.Project
---@return fun(row: coincide.Result): boolean
local function choosing_test(project)
    local exclusive = {}
    for _, domain in ipairs(project.domains) do
        exclusive[domain] = project:domain(domain).exclusive
    end
    return function(row)
        local domain = row.scope == "code" and project:code(row.name).domain or row.name
        return (row.measure == "Cu_alpha") == not exclusive[domain]
    end
end

---@param scale string?
---@return { value: number, label: string }[]?
local function thresholds_of(scale)
    local bands = scale and scales.find(scale).bands
    -- Past two, the bands' names would run into each other.
    return bands
        and tables.map(table.move(bands, 2, #bands, 1, {}), function(band)
            return { value = band.from, label = #bands <= 3 and band.verdict or nil }
        end)
end

---@param project coincide.Project
---@param question coincide.Question
---@param results coincide.Rows
---@return coincide.Question
local function answered(project, question, results)
    local suits, wanted = question == CHOOSING and choosing_test(project), {}
    for _, measure in ipairs(question.measures) do
        wanted[measure] = true
    end
    local function answers(row)
        return wanted[row.measure] and (not suits or suits(row)) or false
    end
    local found = results:filter(answers)
    local judged = found:find(function(row)
        return row.scale
    end)
    local defined = found:find { status = "ok" } ~= nil
    local thresholds = thresholds_of(judged and judged.scale)
    return options.with(question, {
        caption = question.title .. ": " .. question.asks,
        answers = answers,
        rows = found,
        defined = defined,
        thresholds = thresholds,
    })
end

---@param project coincide.Project
---@param checked table<string, any>
---@return coincide.Question[]
local function named_questions(project, checked)
    local results, questions = project:agree(checked), {}
    for _, measure in ipairs(requests.measures(checked.measure)) do
        local asked = options.with(lines.named_columns({ measure })[1], { asks = measure.help })
        local question = answered(project, asked, results)
        questions[#questions + 1] = question.rows[1] and question or nil
    end
    return questions
end

---The alphas; before them kappa where excerpts were coded, and after them Holsti's index where nothing else
---can say whether the same text was marked.
---@param project coincide.Project
---@param checked table<string, any>
---@return coincide.Question[]
local function usual_questions(project, checked)
    local by_excerpt = compute.unit(project, measures.named.kappa, checked.unit) == "excerpt"
    local asked = options.join(MARKING.measures, CHOOSING.measures, by_excerpt and APPLYING.measures or {})
    local results = project:agree(options.with(checked, { measure = asked }))
    local marking, choosing = answered(project, MARKING, results), answered(project, CHOOSING, results)
    local questions = { by_excerpt and answered(project, APPLYING, results) or nil }
    questions[#questions + 1] = marking
    questions[#questions + 1] = project.domains[1] and choosing.rows[1].status ~= "unused" and choosing or nil
    if not by_excerpt and not marking.defined then
        local shares = project:agree(options.with(checked, { measure = MATCHING.measures }))
        questions[#questions + 1] = answered(project, MATCHING, shares)
    end
    return questions
end

---"0.795 [0.621, 0.893]": in a paper, every figure has the same decimals.
---@param row coincide.Result
---@return string
function overview.figure(row)
    return numbers.coefficient(row.value) .. (row.low and " " .. numbers.interval(row.low, row.high) or "")
end

---@param questions coincide.Question[]
---@return coincide.Column[]
local function columns_of(questions)
    local columns = { { key = "label", title = "Codes" }, { key = "n", format = "integer" } }
    for place, question in ipairs(questions) do
        columns[#columns + 1] = question.defined and { key = place, title = question.title, align = "left" }
            or nil
        columns[#columns + 1] = question.thresholds and { key = "verdict" .. place, title = "Verdict" }
    end
    return columns
end

---A measure that does not apply leaves its cells blank, since a dash means undefined.
---@param row coincide.Result
---@param label string
---@param count integer Of questions
---@return table
local function blank_line(row, label, count)
    local style = row.scope ~= "code" and "strong" or nil
    local line = { scope = row.scope, name = row.name, label = { text = label, style = style }, n = 0 }
    for place = 1, count do
        line[place], line["verdict" .. place] = "", ""
    end
    return line
end

---A line for each subject that somebody used. Its `n` is that of the measure that sees the most.
---@param questions coincide.Question[]
---@param whole string What the project's line is called
---@return coincide.Rows
local function side_by_side(questions, whole)
    local list, by_subject = {}, {}
    for place, question in ipairs(questions) do
        for _, row in ipairs(question.rows) do
            local key = row.scope .. (row.name or "")
            if not by_subject[key] and row.status ~= "unused" then
                by_subject[key] = blank_line(row, row.name or whole, #questions)
                list[#list + 1] = by_subject[key]
            end
            local line = by_subject[key]
            if line then
                line[place] = { text = overview.figure(row), value = row.value }
                line["verdict" .. place], line.n = lines.verdict_cell(row), math.max(line.n, row.n or 0)
            end
        end
    end
    return rows.list(list)
end

---@param results coincide.Result[]
---@param checked table<string, any>
---@return string
local function caption_of(results, checked)
    local shown = {}
    for _, row in ipairs(results) do
        shown[row.measure], shown.intervals = row.value or shown[row.measure], row.low or shown.intervals
    end
    local intervals = shown.intervals and (", with %g%% intervals"):format(checked.confidence * 100) or ""
    local caption = ("Inter-coder agreement%s. n counts segments or items per coder."):format(intervals)
    if checked.measure or not (shown.Cu_alpha or shown.ku_alpha) then
        return caption
    end
    return caption
        .. " The cu-α column gives Cu-α for all codes together or a domain with overlaps, "
        .. "and (k)u-α for a single code."
end

---@param project coincide.Project
---@param checked table<string, any>
---@return coincide.Overview
function overview.of(project, checked)
    local questions = (checked.measure and named_questions or usual_questions)(project, checked)
    local results = options.join(table.unpack(tables.map(questions, function(question)
        return question.rows
    end)))
    local whole = (checked.domain or checked.code) and "All selected codes" or "All codes"
    local selecting = options.pick(declared.selecting, checked)
    local found = {
        options = checked,
        analysed = project:analysed(selecting),
        conclusion = require "coincide.reporting.conclusion"(results),
        describe = function(report)
            require("coincide.agreement.preface").write(report, project, selecting, results)
        end,
        questions = questions,
        results = rows.list(results, rows.RESULT_FIELDS),
        notes = Sheet.sentences(results),
        table = {
            rows = side_by_side(questions, whole),
            columns = columns_of(questions),
            caption = caption_of(results, checked),
        },
    }
    return setmetatable(found, meta)
end

---@param value any
---@return boolean
function overview.is(value)
    return getmetatable(value) == meta
end

return overview
