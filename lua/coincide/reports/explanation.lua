-- The document of `explain`: the findings, the tables behind them, and the passages to talk through.

local numbers = require "coincide.numbers"
local rows = require "coincide.rows"
local tables = require "coincide.tables"
local tallies = require "coincide.explain.tallies"
local words = require "coincide.words"

local MOST = { summary = 25, confusions = 5, coders = 10, documents = 5, habits = 3, quoted = 400 }

local KIND_TITLES = { missed = "Missed passage", boundary = "Boundary slip", confusion = "Confusion" }

---@class coincide.ExplanationPage
---@field report coincide.Document
---@field project coincide.Project
---@field explanation coincide.Explanation

---@param page coincide.ExplanationPage
---@param code string
---@return string
local function short(page, code)
    return page.project:code(code).short_name
end

---@param key string
---@param title string
---@return coincide.Column
local function share_column(key, title)
    local function share(amount, row)
        return numbers.percent(amount / row.coded)
    end
    return { key = key, title = title, format = share, align = "right" }
end

---The columns of a tally, after its name and before any others.
---@param name coincide.Column
---@param ... coincide.Column
---@return coincide.Column[]
local function tally_columns(name, ...)
    return {
        name,
        { key = "disagreement", title = "Disputed", format = "percent" },
        share_column("missed", "Missed"),
        share_column("boundary", "Boundary"),
        share_column("confusion", "Confusion"),
        ...,
    }
end

---@param list table[]
---@param columns coincide.Column[]
---@return coincide.Column[]
local function not_empty(list, columns)
    local kept = {}
    for _, column in ipairs(columns) do
        kept[#kept + 1] = rows.any_has(list, column.key) and column or nil
    end
    return kept
end

---The start of one of the explanation's lists as a table, with a key under it that says what was cut.
---@param page coincide.ExplanationPage
---@param name string
---@param columns coincide.Column[]
---@param key string
local function write_table(page, name, columns, key)
    local list = page.explanation[name]
    list = name == "summary" and #list > MOST.summary and list:sort "-disputed" or list
    local shown = math.min(#list, MOST[name])
    page.report:table(table.move(list, 1, shown, 1, {}), not_empty(list, columns))
    if shown < #list then
        key = ("%s The first %d of %s; JSON has all."):format(key, shown, words.integer(#list))
    end
    page.report:text(key, { style = "dim" })
end

---@param page coincide.ExplanationPage
local function write_findings(page)
    local items = tables.map(page.explanation.findings, function(finding)
        return finding.text .. "\n→ " .. finding.advice
    end)
    page.report:heading "What matters most"
    page.report:list(items, { numbered = true })
end

---@param page coincide.ExplanationPage
local function write_domains(page)
    local key = "Shares of what either of two coders coded. Missed and boundary positions lower α-binary; "
        .. "confusion lowers cu-α (Cu-α where a domain's codes overlap)."
    local columns = tally_columns(
        { key = "domain", title = "Domain or code" },
        { key = "alpha_binary", title = "α-binary", align = "right" },
        { key = "value", title = "cu-α", align = "right" }
    )
    page.report:heading "Kinds of disagreement"
    page.report:text(page.explanation.overview)
    write_table(page, "summary", columns, key)
end

---@param page coincide.ExplanationPage
local function write_confusions(page)
    local function both(first, pair)
        return short(page, first) .. " / " .. short(page, pair.second)
    end
    local function label(measure)
        return measure and require("coincide.measures").named[measure].label
    end
    local key = "Share: of the domain's confusion. The merged value is found after the fact, on the data "
        .. "that suggested the merger, so it is no estimate of reliability until it holds on new material."
    page.report:heading "Codes that are confused"
    write_table(page, "confusions", {
        { key = "first", title = "Codes", format = both },
        { key = "domain", title = "Domain" },
        { key = "share", title = "Share", format = "percent" },
        { key = "measure", title = "Measure", format = label },
        { key = "value", title = "Now", align = "right" },
        { key = "merged", title = "If merged", align = "right" },
    }, key)
end

---@param page coincide.ExplanationPage
local function write_omissions(page)
    local list = { { label = "(nobody)" } }
    for _, result in ipairs(page.explanation.without) do
        if result.without and result.without ~= list[#list].label then
            list[#list + 1] = { label = result.without }
        end
        if result.scope == "project" then
            list[#list][result.measure] = result.value
        end
    end
    local columns = {
        { key = "label", title = "Leaving out" },
        { key = "alpha_binary", title = "α-binary", align = "right" },
        { key = "Cu_alpha", title = "Cu-α", align = "right" },
    }
    page.report:table(list, not_empty(list, columns))
end

---A coder's widest gaps on one side, as "worry ×1.6*, pride ×1.4".
---@param page coincide.ExplanationPage
---@param uses coincide.Rows The coder's
---@param sign integer 1 for the codes used more than by the others, -1 for less
---@return string[]
local function widest_gaps(page, uses, sign)
    local apart = uses:filter(function(use)
        return (use.ratio or math.huge) ^ sign >= tallies.NOTABLE_RATIO
    end)
    local widest = apart:sort("habit", function(use)
        return sign * (use.others - use.positions)
    end)
    return tables.map(widest:first(MOST.habits), function(use)
        local ratio = use.ratio and ("×%.1f"):format(use.ratio) or "alone"
        return ("%s %s%s"):format(short(page, use.code), ratio, use.habit and "*" or "")
    end)
end

---Between two coders, one's underuse would only repeat the other's overuse.
---@param page coincide.ExplanationPage
local function write_habits(page)
    local coders = page.explanation.coders
    local list = tables.map(coders:first(MOST.coders), function(row)
        local uses = page.explanation.usage:filter { coder = row.coder }
        local less = #coders > 2 and widest_gaps(page, uses, -1) or nil
        return { coder = row.coder, more = widest_gaps(page, uses, 1), less = less }
    end)
    local columns = {
        { key = "coder", title = "Coder" },
        { key = "more", title = "Overuses" },
        { key = "less", title = "Underuses" },
    }
    local key = "The widest gaps in how much a coder marks with a code, beside the others who read the same "
        .. "documents. A star marks those that chance is unlikely to explain."
    page.report:table(list, not_empty(list, columns)):text(key, { style = "dim" })
end

---@param page coincide.ExplanationPage
local function write_coders(page)
    page.report:heading "Coders"
    if #page.explanation.coders > 2 then
        local others = { key = "others", title = "Other pairs", format = "percent", align = "right" }
        local key = "Over the pairs that the coder is in; the last column is what all other pairs dispute."
        write_table(page, "coders", tally_columns({ key = "coder", title = "Coder" }, others), key)
        write_omissions(page)
    end
    write_habits(page)
end

---@param page coincide.ExplanationPage
local function write_documents(page)
    local key = "In order of how much more is disputed than the study's own rate would give."
    page.report:heading "Documents"
    write_table(page, "documents", tally_columns { key = "document", title = "Document" }, key)
end

---Who chose what, with the coders who agree on one line.
---@param page coincide.ExplanationPage
---@param passage coincide.Disagreement
---@return string[]
local function views_of(page, passage)
    local choices, coders = {}, {}
    for _, coder in ipairs(tables.sorted_keys(passage.codes)) do
        local codes = tables.map(passage.codes[coder], function(code)
            return short(page, code)
        end)
        local choice = codes[1] and table.concat(codes, " + ") or "(not coded)"
        choices[#choices + 1] = not coders[choice] and choice or nil
        coders[choice] = coders[choice] or {}
        table.insert(coders[choice], coder)
    end
    return tables.map(choices, function(choice)
        return ("%s: %s"):format(words.list(coders[choice], 5), choice)
    end)
end

---A long passage keeps its two ends.
---@param text string
---@return string
local function abridged(text)
    if utf8.len(text) <= MOST.quoted then
        return text
    end
    local half = MOST.quoted // 2
    local head, tail = text:sub(1, utf8.offset(text, half) - 1), text:sub(utf8.offset(text, -half))
    return (head:match "^(.*)[ \n]" or head) .. " […] " .. (tail:match "[ \n](.*)$" or tail)
end

---@param text string?
---@return string?
local function one_paragraph(text)
    return text and (text:gsub("\n+", " "))
end

---@param page coincide.ExplanationPage
---@param place integer
---@param passage coincide.Disagreement
local function write_passage(page, place, passage)
    local range = passage.start and (" %d–%d"):format(passage.start, passage.stop) or ""
    local title = ("%d. %s in %s: %s%s (%s)"):format(
        place,
        KIND_TITLES[passage.kind],
        passage.domain,
        passage.document,
        range,
        passage.id
    )
    page.report:text(title, { style = "strong" })
    local views = table.concat(views_of(page, passage), "; ")
    if not passage.text then
        page.report:list { views }
        return
    end
    local how =
        { before = one_paragraph(passage.before), after = one_paragraph(passage.after), source = views }
    page.report:quote(abridged(assert(one_paragraph(passage.text))), how)
end

---@param page coincide.ExplanationPage
local function write_passages(page)
    local passages, count = page.explanation.passages, page.explanation.passage_count
    page.report:heading "Passages to talk through"
    for place, passage in ipairs(passages) do
        write_passage(page, place, passage)
    end
    if #passages < count then
        local pattern = "These are the weightiest %d of %s; --limit shows more, and --kind or --code narrows."
        page.report:text(pattern:format(#passages, words.integer(count)), { style = "dim" })
    end
end

---@param page coincide.ExplanationPage
local function write_sections(page)
    write_findings(page)
    write_domains(page)
    if #page.explanation.confusions > 0 then
        write_confusions(page)
    end
    write_coders(page)
    if #page.explanation.documents > 1 then
        write_documents(page)
    end
    if #page.explanation.passages > 0 then
        write_passages(page)
    end
end

---@param report coincide.Document
---@param project coincide.Project
---@param given coincide.SelectingOptions
---@param explanation coincide.Explanation
return function(report, project, given, explanation)
    local page = { report = report, project = project, explanation = explanation }
    report.title = "Where the coders disagree" .. (project.name and ": " .. project.name or "")
    if explanation.total.disputed == 0 then
        report:text(explanation.overview)
    else
        write_sections(page)
    end
    report:heading "What was compared"
    require("coincide.agreement.preface").write(report, project, given, {})
    report:list(explanation.notes)
    if #project.rounds > 1 and not given.round then
        report:text("Rounds are pooled; --round latest shows what is still wrong.", { style = "dim" })
    end
end
