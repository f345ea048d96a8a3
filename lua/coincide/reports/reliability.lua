-- The reliability report. To change it, take a copy and run that:
--
--     coincide report --script > my-report.lua
--     coincide run my-report.lua INPUT -o report.html -- --anonymous
--
-- Each section is one function, and SECTIONS near the end puts them in order. The manual's page on the
-- report describes what is used here of the modules below.

local coincide = require "coincide"
local declared = require "coincide.reporting.options"
local measures = require "coincide.measures"
local numbers = require "coincide.numbers"
local options = require "coincide.options"
local words = require "coincide.words"

-- What keeps the page readable in a large project. It says so wherever it cuts.
local MOST = { plotted = 60, domains = 25, heatmaps = 6, side = 12, trends = 5, inputs = 20, quoted = 600 }

local KINDS = { missed = "Missed passage", boundary = "Boundary slip", confusion = "Confusion" }
local CHANGE_FIELDS = { "measure", "name", "since", "round", "change", "change_low", "change_high", "shared" }

-- A passage stays on one sheet with its codes.
local CSS = "h4 + dl, blockquote + dl { font-size: .9rem; break-before: avoid; break-inside: avoid; }"

---@class coincide.ReliabilityPage
---@field project coincide.Project
---@field report coincide.Document
---@field args table<string, any>
---@field quotes boolean Whether document text may appear
---@field selecting table<string, any> The options that say what is compared
---@field measuring table<string, any> Those, and how it is measured
---@field overview coincide.Overview
---@field explanation coincide.Explanation

---@param page coincide.ReliabilityPage
---@param format string
---@param ... any
local function aside(page, format, ...)
    page.report:text(format:format(...), { style = "dim" })
end

---Says why a section has nothing to show, if the reader asked for it by name.
---@param page coincide.ReliabilityPage
---@param reason string
local function omit(page, reason)
    if page.args.only then
        page.report:text(reason)
    end
end

---The start of a list, with a word to the reader if there was more.
---@param page coincide.ReliabilityPage
---@param list coincide.Rows
---@param most integer
---@param things string
---@return coincide.Rows
local function at_most(page, list, most, things)
    if #list > most then
        aside(page, "Shown here are %d of the %s %s.", most, words.integer(#list), things)
    end
    return list:first(most)
end

---@param row table
---@return boolean
local function above_codes(row)
    return row.scope ~= "code"
end

---@param row coincide.Result
---@return boolean
local function is_used(row)
    return row.status ~= "unused"
end

---@param row coincide.Result
---@return string
local function subject(row)
    return row.name or "All codes"
end

---@param page coincide.ReliabilityPage
local function summary(page)
    local report, overview, key = page.report, page.overview, {}
    report:heading "Summary"
    report:text(overview.conclusion, { style = "strong" })
    local lines = overview.table.rows
    lines = lines:find { scope = "domain" } and lines:filter(above_codes) or lines
    report:table(at_most(page, lines, MOST.domains, "lines"), overview.table.columns)
    for _, question in ipairs(overview.questions) do
        key[#key + 1] = question.defined and question.caption or nil
    end
    aside(page, "%s\n%s", table.concat(key, "\n"), overview.table.caption)
    overview.describe(report)
    if page.explanation.findings[1] then
        local findings = page.explanation.findings:column(function(finding)
            return finding.text .. "\n→ " .. finding.advice
        end)
        report:heading("What to work on", 2):list(findings, { numbered = true })
    end
end

---@param page coincide.ReliabilityPage
---@param question coincide.Question
local function plot(page, question)
    local used, lowest = question.rows:filter(is_used), 0
    if #used > MOST.plotted then
        used = at_most(page, used:sort "value", MOST.plotted, "values, the weakest first")
    end
    local points = used:map(function(row)
        local is_rare = row.verdict == "too-few"
        local style = is_rare and "dim" or above_codes(row) and "strong" or nil
        lowest = math.min(lowest, row.value or 0)
        return options.with(row, { label = subject(row) .. (is_rare and " (too few)" or ""), style = style })
    end)
    page.report:chart {
        kind = "intervals",
        rows = points,
        label = "label",
        min = math.max(math.floor(lowest * 5) / 5, -1), -- a rare code's long interval may run off the edge
        thresholds = question.thresholds,
        caption = question.caption,
    }
end

---@param page coincide.ReliabilityPage
local function agreement(page)
    page.report:heading "Domains and codes"
    for _, question in ipairs(page.overview.questions) do
        if question.defined then
            plot(page, question)
        end
    end
    page.report:list(page.overview.notes)
end

---The codes that were used, by domain, the most confused first. Without domains, they are all one group.
---@param page coincide.ReliabilityPage
---@return coincide.Rows
local function code_groups(page)
    local project, confusion = page.project, {}
    for _, tally in ipairs(page.explanation.summary) do
        confusion[tally.domain] = tally.confusion
    end
    local groups = page.explanation.usage:group("code"):group(function(code)
        return project:code(code.key).domain
    end)
    local found = groups:map(function(group)
        local can_swap = group.count > 1 and (group.key or #groups == 1)
        if can_swap then
            local codes = group.rows:column "key"
            return { domain = group.key, codes = codes, confusion = confusion[group.key] or 0 }
        end
    end)
    return found:sort "-confusion"
end

---@param share number?
---@return string
local function whole_percent(share)
    return numbers.percent(share, 0)
end

---@param page coincide.ReliabilityPage
local function confusions(page)
    local report, groups = page.report, code_groups(page)
    if #groups == 0 then
        return omit(page, "Confusions take two codes in use in one domain.")
    end
    report:heading "Confusions"
    report:text "Where one coder chose just the code of a row, what did another choose?"
    if not groups[1].domain then
        aside(page, "Until these codes are in a domain, the rest of the report counts a swap as two misses.")
    end
    for _, group in ipairs(at_most(page, groups, MOST.heatmaps, "domains, the most confused first")) do
        local asked = options.with(page.selecting, { code = group.codes, limit = MOST.side })
        asked.domain = nil
        local matrix, caption = page.project:confusions(asked), group.domain or "All codes"
        if #group.codes > MOST.side then
            caption = ("%s: the most confused of %d codes"):format(caption, #group.codes)
        end
        if #matrix:labels() > 1 then
            report:chart { kind = "heatmap", matrix = matrix, format = whole_percent, caption = caption }
        end
    end
end

---@param page coincide.ReliabilityPage
---@param measure string
---@param coders string[]
---@return coincide.Matrix
local function pair_matrix(page, measure, coders)
    local asked = { measure = measure, scope = "project", by = "pair", coders = coders, interval = "none" }
    local place, cells = {}, {}
    for i, coder in ipairs(coders) do
        place[coder], cells[i] = i, {}
    end
    for _, row in ipairs(page.project:agree(options.with(page.measuring, asked))) do
        local first, second = place[row.pair[1]], place[row.pair[2]]
        cells[first][second], cells[second][first] = row.value, row.value
    end
    return coincide.matrix { labels = coders, cells = cells }
end

---@param page coincide.ReliabilityPage
local function coder_pairs(page)
    local report, coders = page.report, page.overview.analysed.coders
    local totals = page.overview.results:filter { scope = "project", status = "ok" }
    if #coders < 3 or #totals == 0 then
        return omit(page, "Comparing pairs takes three coders, and a value for all codes together.")
    end
    report:heading "Pairs of coders"
    report:text "A row that is low throughout points to one coder; one low cell, to two ways of coding."
    if #coders > MOST.side then
        local worst = at_most(page, page.explanation.coders, MOST.side, "coders, the most at odds first")
        coders = worst:column "coder"
    end
    for _, total in ipairs(totals) do
        local matrix, caption = pair_matrix(page, total.measure, coders), measures.named[total.measure].label
        report:chart { kind = "heatmap", matrix = matrix, caption = caption }
    end
end

---@param row table A step of a trend
---@return table
local function change_line(row)
    local reading = { text = "could be chance" }
    if not row.change_low then
        reading = { text = "no interval", style = "dim" }
    elseif row.change_low > 0 then
        reading = { text = "rose", style = "good" }
    elseif row.change_high < 0 then
        reading = { text = "fell", style = "bad" }
    end
    return {
        Measure = measures.named[row.measure].label,
        Domain = subject(row),
        Rounds = row.since .. " to " .. row.round,
        Change = row.change,
        Interval = numbers.interval(row.change_low, row.change_high),
        Agreement = reading,
    }
end

---Draws one question's trend, and returns its rows.
---@param page coincide.ReliabilityPage
---@param question coincide.Question
---@return table[]
local function plot_trend(page, question)
    local subjects, shown = question.rows:filter(above_codes):filter { status = "ok" }, {}
    if #subjects == 0 then
        return {}
    end
    for _, row in ipairs(at_most(page, subjects, MOST.trends, "trends")) do
        shown[row.name or false] = true
    end
    local trend = page.project:trend(options.with(page.measuring, { measure = question.measures }))
    trend = trend:filter(function(row)
        return question.answers(row) and shown[row.name or false]
    end)
    local chart = { kind = "trend", rows = trend, series = subject, thresholds = question.thresholds }
    page.report:chart(options.with(chart, { caption = question.caption }))
    return trend
end

---@param page coincide.ReliabilityPage
local function rounds(page)
    if #page.project.rounds < 2 or page.args.round then
        return omit(page, "A trend takes two rounds, and no --round.")
    end
    local all = {}
    page.report:heading "Rounds"
    for _, question in ipairs(page.overview.questions) do
        all = options.join(all, plot_trend(page, question))
    end
    local changes = coincide.rows(all, CHANGE_FIELDS):filter "since"
    local caption = ("The change between rounds, with %g%% intervals"):format(page.args.confidence * 100)
    local columns =
        { "Measure", "Domain", "Rounds", { "Change", format = "change" }, "Interval", "Agreement" }
    page.report:table(changes:map(change_line), columns, { caption = caption }):data("changes", changes)
    if #changes > #changes:filter { shared = 0 } then
        aside(page, "Some documents were coded again. A rise on those need not carry over to new ones.")
    end
end

---Who made each choice on a passage, and what the codebook says of it.
---@param page coincide.ReliabilityPage
---@param passage coincide.Disagreement
---@return [string, string][]
local function choices_on(page, passage)
    local choices = {}
    for _, coder in ipairs(page.overview.analysed.coders) do
        local codes = passage.codes[coder] -- absent for a coder who did not read the document
        for _, name in ipairs(codes or {}) do
            local code = page.project:code(name)
            -- A definition may hold an example from the documents, or a coder's name.
            local definition = page.quotes and code.definition and " — " .. code.definition or ""
            choices[#choices + 1] = { coder = coder, choice = code.short_name .. definition }
        end
        if codes and #codes == 0 then
            choices[#choices + 1] = { coder = coder, choice = "(not coded)" }
        end
    end
    return coincide.rows(choices):group("choice"):column(function(group)
        return { words.list(group.rows:column "coder", 5), group.key }
    end)
end

---Leaves a passage the text that may be shown, in the data formats too.
---@param page coincide.ReliabilityPage
---@param passage coincide.Disagreement
local function trim(page, passage)
    local text = page.quotes and passage.text or nil
    if text and utf8.len(text) > MOST.quoted then
        text, passage.after = text:sub(1, utf8.offset(text, MOST.quoted + 1) - 1) .. " […]", nil
    end
    passage.text = text
end

---@param page coincide.ReliabilityPage
---@param place integer
---@param passage coincide.Disagreement
local function write_passage(page, place, passage)
    local where = passage.document
        .. (passage.start and (", %d–%d"):format(passage.start, passage.stop) or "")
    page.report:heading(("%d. %s in %s (%s)"):format(place, KINDS[passage.kind], passage.domain, where), 3)
    if passage.text then
        page.report:quote(passage.text, { before = passage.before, after = passage.after })
    end
    page.report:fields(choices_on(page, passage))
end

---@param page coincide.ReliabilityPage
local function disputes(page)
    local passages, count = page.explanation.passages, page.explanation.passage_count
    page.report:heading("Disputed passages"):text(page.explanation.overview):data("passages", passages)
    if #passages < count then
        local format = "These are the weightiest %d of %s; --passages shows more."
        aside(page, format, #passages, words.integer(count))
    end
    for place, passage in ipairs(passages) do
        trim(page, passage)
        write_passage(page, place, passage)
    end
end

---@param page coincide.ReliabilityPage
local function documents(page)
    local project, report, full_text = page.project, page.report, page.args.full_text
    if not report.data_only then
        local first = page.explanation.documents:column "document"
        local asked =
            options.with(page.selecting, { text = full_text, first = first, limit = page.args.stripes })
        report:heading("Documents"):text("The most disputed come first."):html(project:stripes(asked))
    elseif full_text then
        local texts = page.overview.analysed.documents:map(function(document)
            local has_text = project:document(document.name).has_text
            return { document = document.name, text = has_text and project:text(document.name) or nil }
        end)
        report:data("texts", texts)
    end
end

---@param page coincide.ReliabilityPage
local function methods(page)
    local report, found = page.report, page.project:methods(page.overview)
    report:heading("Methods"):text(found.paragraph, { style = "draft" })
    report:table(found.table.rows, found.table.columns, { caption = found.table.caption })
    report:heading("References", 2):list(found.references)
    -- A file's name may be a coder's or a participant's.
    local inputs = found.inputs:map(function(input)
        return { file = page.args.anonymous and "(withheld)" or input.file, sha256 = input.sha256 }
    end)
    if #inputs > 1 then
        local columns = { { "file", title = "File" }, { "sha256", title = "SHA-256" } }
        report:heading("Inputs", 2):table(at_most(page, inputs, MOST.inputs, "files"), columns)
    end
    report:data("methods", coincide.rows { { paragraph = found.paragraph, references = found.references } })
    report:data("inputs", inputs)
end

local SECTIONS = coincide.rows {
    { name = "summary", write = summary },
    { name = "agreement", write = agreement },
    { name = "confusions", write = confusions },
    { name = "pairs", write = coder_pairs },
    { name = "rounds", write = rounds },
    { name = "passages", write = disputes },
    { name = "methods", write = methods },
    { name = "documents", write = documents },
}

---@param project coincide.Project
---@param report coincide.Document
---@param args table<string, any>
---@return coincide.ReliabilityPage
local function begin(project, report, args)
    local quotes = not args.no_quotes and not args.anonymous
    if args.full_text and not quotes then
        error("--full-text adds the text that --no-quotes and --anonymous keep out; choose one", 0)
    elseif args.anonymous then
        project, args = project:anonymous(args)
    end
    local selecting, measuring =
        options.pick(declared.selecting, args), options.pick(declared.measuring, args)
    -- The words around a disputed passage are not disputed, so they too wait for --full-text.
    local listing = { limit = args.passages, context = args.full_text and 100 or 0 }
    return {
        project = project,
        report = report,
        args = args,
        quotes = quotes,
        selecting = selecting,
        measuring = measuring,
        overview = project:overview(measuring),
        explanation = project:explain(options.with(selecting, listing)),
    }
end

---@param project coincide.Project
---@param report coincide.Document
---@param args table<string, any>
local function run(project, report, args)
    local page = begin(project, report, args)
    report.title = "Inter-coder reliability" .. (args.anonymous and "" or ": " .. project.name)
    report:html({ markup = "", css = CSS }):data("results", page.overview.results)
    if #page.overview.analysed.documents == 0 then
        page.overview.describe(report)
        report:text("There is no agreement to report. " .. page.overview.results[1].note, { style = "warn" })
        return
    end
    report:data("findings", page.explanation.findings)
    for _, name in ipairs(args.only or SECTIONS:column "name") do
        assert(SECTIONS:find { name = name }).write(page)
    end
end

local OPTIONS = {
    {
        name = "only",
        many = "commas",
        choices = SECTIONS:column "name",
        placeholder = "PART,...",
        help = "Only these sections",
    },
    { name = "full_text", kind = "boolean", help = "Add the documents' whole text, beside the stripes" },
    { name = "no_quotes", kind = "boolean", help = "Leave out all document text and the codes' definitions" },
    { name = "anonymous", kind = "boolean", help = "As --no-quotes, and name no coder, document or file" },
    {
        name = "passages",
        kind = "integer",
        min = 0,
        default = 12,
        placeholder = "N",
        help = "The most disputed passages to list",
    },
    {
        name = "stripes",
        kind = "integer",
        min = 1,
        max = 1000000,
        placeholder = "N",
        help = "The most segments to draw as stripes; 5,000 by default",
    },
}

return {
    summary = "The whole reliability report, for a meeting or a paper",
    options = options.join(OPTIONS, declared.measuring),
    run = run,
}
