-- One rule: read from the project file, checked, and put in words.

local common = require "coincide.common_options"
local measures = require "coincide.measures"
local tables = require "coincide.tables"
local words = require "coincide.words"

local rule = {}

---@class coincide.audit.Rule
---@field measure string
---@field scope "project"|"domain"|"code"
---@field excused table<string, true> The reasons for which a row may go unjudged
---@field required string? As `require` says
---@field min number?
---@field max_drop number?
---@field judge_low boolean?
---@field options table<string, any> For `agree`
---@field codes table<string, true>? The codes that it is narrowed to
---@field domains table<string, true>? The domains of those
---@field narrowing string? The narrowing in words
---@field splits_domains boolean? It takes only some of a domain's codes
---@field node coincide.Node? Where it was written; the default rules have none
---@field text string The whole rule in words

-- stylua: ignore
local KEYS = {
    "measure", "min", "max_drop", "each", "by", "judge", "require", "domain", "code", "except",
    "round", "coders", "unit", "variant", "confidence", "overlap",
}
local SCOPES = { domain = true, code = true, project = true }
local GROUPS = { "pair", "round", "without" }

---Every real codebook has rare codes; and where pairs rotate, some coders never meet.
local EXCUSED = {
    all = {},
    each = { unused = true, ["no-variation"] = true, ["too-few"] = true },
    shared = { unused = true, ["no-variation"] = true, ["too-few"] = true, ["no-overlap"] = true },
}

---@param self coincide.audit.Rule
---@return string
local function demands(self)
    local said = { self.min and ("%sat least %g"):format(self.judge_low and "lower limit " or "", self.min) }
    said[#said + 1] = self.max_drop and ("falling by at most %g"):format(self.max_drop)
    return table.concat(said, " and ")
end

---@param self coincide.audit.Rule
---@return coincide.audit.Rule
local function worded(self)
    local how = self.options
    local parts = { self.measure .. (self.scope == "project" and "" or " for each " .. self.scope) }
    parts[#parts + 1] = self.narrowing
    parts[#parts + 1] = how.by and "by " .. words.list(how.by)
    parts[#parts + 1] = how.coders and "among " .. words.list(how.coders)
    for _, key in ipairs { "round", "unit", "variant", "confidence", "overlap" } do
        parts[#parts + 1] = how[key] and key .. " " .. how[key]
    end
    parts[#parts + 1] = self.required and "require " .. self.required
    self.text = table.concat(parts, ", ") .. ": " .. demands(self)
    return self
end

---What holds where a project has no rules: Krippendorff's least alpha for tentative conclusions.
---@return coincide.audit.Rule[]
function rule.defaults()
    return {
        worded {
            measure = "alpha_binary",
            scope = "domain",
            excused = EXCUSED.each,
            min = 0.667,
            options = {},
        },
        worded { measure = "cu_alpha", scope = "domain", excused = EXCUSED.each, min = 0.667, options = {} },
        worded { measure = "Cu_alpha", scope = "project", excused = EXCUSED.all, min = 0.667, options = {} },
    }
end

---@param reader coincide.audit.Reader
---@param fields table<string, coincide.Node>
---@param self coincide.audit.Rule
local function read_grouping(reader, fields, self)
    local by, usual = {}, "all"
    for _, item in ipairs(reader:items(fields.each)) do
        local each = reader:choice(item, "each", { "domain", "code", "pair", "round", "project" })
        if SCOPES[each] and self.scope then
            reader:fault(item, "each takes one of domain and code; write a rule for either")
        elseif SCOPES[each] then
            self.scope = each --[[@as "domain"]]
        elseif each then
            by[each] = true
        end
        usual = each == "project" and usual or "each"
    end
    for _, item in ipairs(reader:items(fields.by)) do
        by[reader:choice(item, "by", GROUPS) or GROUPS[1]] = true
    end
    self.options.by = next(by) and tables.sorted_keys(by)
    if by.pair and by.without then
        reader:fault(self.node, "pair and without do not combine; write a rule for either")
    end
    self.excused = EXCUSED[reader:choice(fields.require, "require", { "all", "shared" }) or usual]
    self.required = fields.require and fields.require.text
end

---@param reader coincide.audit.Reader
---@param node coincide.Node?
---@return string[] domains
---@return string[] codes
local function read_exceptions(reader, node)
    if node and node.kind == "map" then
        local fields = reader:fields(node, "except", { "domain", "code" })
        return reader:names(fields.domain, "domain") or {}, reader:names(fields.code, "code") or {}
    end
    local domains, codes = {}, {}
    for _, item in ipairs(reader:items(node)) do
        local typed = reader:text(item, "except")
        local domain, code = typed and reader:find("domain", typed), typed and reader:find("code", typed)
        if domain and code then
            reader:fault(
                item,
                '"%s" is a domain and a code; write except: {domain: %s} or {code: ...}',
                typed,
                typed
            )
        elseif typed and not domain and not code then
            local nearest = require("coincide.core.system").nearest(typed, reader.project.domains)
            reader:name(item, nearest and "domain" or "code")
        end
        domains[#domains + 1], codes[#codes + 1] = domain, code
    end
    table.sort(domains)
    table.sort(codes)
    return domains, codes
end

---@param project coincide.Project
---@param chosen table<string, true?>
---@param domains string[]?
---@param codes string[]?
---@param state true?
---@return string[] names All that were given
local function mark(project, chosen, domains, codes, state)
    local names = table.move(domains or {}, 1, #(domains or {}), 1, {})
    for _, domain in ipairs(domains or {}) do
        for _, code in ipairs(project:domain(domain).codes) do
            chosen[code] = state
        end
    end
    for _, code in ipairs(codes or {}) do
        chosen[code], names[#names + 1] = state, code
    end
    return names
end

---@param reader coincide.audit.Reader
---@param fields table<string, coincide.Node>
---@param self coincide.audit.Rule
local function read_narrowing(reader, fields, self)
    local project, chosen = reader.project, {}
    local codes = reader:names(fields.code, "code")
    local only = mark(project, chosen, reader:names(fields.domain, "domain"), codes, true)
    if #only == 0 then
        mark(project, chosen, nil, project.codes, true)
    end
    local spared_domains, spared_codes = read_exceptions(reader, fields.except)
    local spared = mark(project, chosen, spared_domains, spared_codes, nil)
    if #only + #spared == 0 then
        return
    end
    local said = { only[1] and "only " .. words.list(only) }
    said[#said + 1] = spared[1] and "except " .. words.list(spared)
    self.narrowing, self.codes, self.domains = table.concat(said, ", "), chosen, {}
    self.splits_domains = codes ~= nil or #spared_codes > 0
    for code in pairs(chosen) do
        local domain = project:code(code).domain
        if domain then
            self.domains[domain] = true
        end
    end
end

---@param reader coincide.audit.Reader
---@param fields table<string, coincide.Node>
---@param self coincide.audit.Rule
local function read_counting(reader, fields, self)
    local how, round = self.options, fields.round
    how.round = round and round.text == "latest" and "latest" or reader:name(round, "round")
    if (how.round == "latest" or table.concat(how.by or {}):find "round") and #reader.project.rounds == 0 then
        reader:fault(self.node, "this rule matches no row: the project has no rounds")
    end
    how.coders = reader:names(fields.coders, "coder")
    if how.coders and #reader:items(fields.coders) == 1 then
        reader:fault(fields.coders, "agreement takes two coders or more; list them, as in [ana, ben]")
    end
    how.confidence = reader:number(fields.confidence, 0.5, 0.9999)
    how.overlap = reader:number(fields.overlap, 0.01, 1)
    for _, option in ipairs(common.counting) do
        how[option.name] = reader:choice(fields[option.name], option.name, option.choices)
    end
end

---@param reader coincide.audit.Reader
---@param fields table<string, coincide.Node>
---@param self coincide.audit.Rule
local function read_demands(reader, fields, self)
    self.min, self.max_drop = reader:number(fields.min, -1, 1), reader:number(fields.max_drop, 0, 1)
    self.judge_low = reader:choice(fields.judge, "judge", { "value", "low" }) == "low"
    if not fields.min and not fields.max_drop then
        reader:fault(self.node, "this rule asks nothing; give it a min, a max_drop or both")
    elseif self.judge_low and not fields.min then
        reader:fault(fields.judge, "judge: low applies to min, which this rule lacks; add one")
    end
end

---@param project coincide.Project
---@param self coincide.audit.Rule
---@return string?
local function why_no_row(project, self)
    local measure = measures.named[self.measure]
    local scopes, domains =
        measure.scopes, self.domains and tables.sorted_keys(self.domains) or project.domains
    if not scopes[self.scope] then
        local advice = scopes.domain and "write each: domain"
            or scopes.code and "write each: code"
            or "drop each"
        local what = self.scope == "project" and "the project as a whole" or "a " .. self.scope
        return ("%s has none for %s; %s"):format(self.measure, what, advice)
    elseif self.codes and not next(self.codes) then
        return "it excepts every code that it covers"
    elseif (self.scope == "domain" or measure.in_domains) and not domains[1] then
        return self.codes and "none of its codes is in a domain" or "the project has no domains"
    end
end

---A domain that is cut down to one code has no row, and would go unjudged without a word.
---@param project coincide.Project
---@param self coincide.audit.Rule
---@return string?
local function domain_of_one_code(project, self)
    for _, domain in ipairs(self.scope == "domain" and tables.sorted_keys(self.domains or {}) or {}) do
        local codes, left = project:domain(domain).codes, 0
        for _, code in ipairs(codes) do
            left = left + (self.codes[code] and 1 or 0)
        end
        if left == 1 and #codes > 1 then
            return domain
        end
    end
end

---Without `each`, a rule is on the project, or on the domains or codes that it names.
---@param reader coincide.audit.Reader
---@param fields table<string, coincide.Node>
---@param self coincide.audit.Rule
local function settle_scope(reader, fields, self)
    local scopes = measures.named[self.measure].scopes
    local named = not scopes.project and (scopes.domain and "domain" or "code")
    self.scope = self.scope or named and (fields.domain or fields.code) and named or "project"
    local why, cut = why_no_row(reader.project, self), domain_of_one_code(reader.project, self)
    if why then
        reader:fault(self.node, "this rule matches no row: %s", why)
    elseif cut then
        local advice = "except the whole domain, or write each: code"
        reader:fault(
            self.node,
            "this rule leaves the domain %s only one code, and so no row; %s",
            cut,
            advice
        )
    end
end

---@param reader coincide.audit.Reader
---@param node coincide.Node
---@return coincide.audit.Rule? rule Absent if anything is wrong with it
function rule.read(reader, node)
    local before = #reader.problems
    local fields = reader:fields(node, "a rule", KEYS)
    if node.kind ~= "map" and #reader.problems > before then
        return nil
    end
    local self = { node = node, options = {} } --[[@as coincide.audit.Rule]]
    if not fields.measure then
        reader:fault(node, "this rule needs a measure, as in {measure: Cu_alpha, min: 0.8}")
    end
    self.measure = reader:choice(fields.measure, "measure", measures.names) --[[@as string]]
    read_demands(reader, fields, self)
    read_grouping(reader, fields, self)
    read_narrowing(reader, fields, self)
    read_counting(reader, fields, self)
    if #reader.problems == before then
        settle_scope(reader, fields, self)
    end
    return #reader.problems == before and worded(self) or nil
end

return rule
