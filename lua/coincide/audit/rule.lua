-- One rule: read from the project file, checked, and put in words.

local common = require "coincide.common_options"
local measures = require "coincide.measures"
local narrowing = require "coincide.audit.narrowing"
local options = require "coincide.options"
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
---@field narrowing coincide.audit.Narrowing?
---@field rated boolean? Its measure is one for ratings, which takes each domain or code as a variable
---@field node coincide.Node? Where it was written; the default rules have none
---@field text? string The whole rule in words

-- stylua: ignore
local KEYS = {
    "measure", "min", "max_drop", "each", "by", "judge", "require", "domain", "code", "except",
    "round", "coders", "unit", "variant", "confidence", "overlap",
}
local SCOPES = { domain = true, code = true, project = true }
local GROUPS = { "pair", "round", "without" }

---The coefficients for ratings that suit codes, which have no order.
local FOR_RATINGS = { "cohen", "conger", "scott", "fleiss", "brennan_prediger", "ac1", "alpha" }
local RATED_SCOPES = { domain = true, code = true }

---Every real codebook has rare codes; and where pairs rotate, some coders never meet.
local EXCUSED = {
    all = {},
    each = { unused = true, ["no-variation"] = true, ["too-few"] = true },
    shared = { unused = true, ["no-variation"] = true, ["too-few"] = true, ["no-overlap"] = true },
}

---@param self coincide.audit.Rule
---@return boolean
local function is_by_round(self)
    return table.concat(self.options.by or {}, " "):find "round" ~= nil
end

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
    parts[#parts + 1] = self.narrowing and self.narrowing.text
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
    local function default(measure, scope, excused)
        return worded { measure = measure, scope = scope, excused = excused, min = 0.667, options = {} }
    end
    return {
        default("alpha_binary", "domain", EXCUSED.each),
        default("cu_alpha", "domain", EXCUSED.each),
        default("Cu_alpha", "project", EXCUSED.all),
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
---@param fields table<string, coincide.Node>
---@param self coincide.audit.Rule
local function read_counting(reader, fields, self)
    local how, round = self.options, fields.round
    how.round = round and round.text == "latest" and "latest" or reader:name(round, "round")
    if (how.round == "latest" or is_by_round(self)) and #reader.project.rounds == 0 then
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

---@param self coincide.audit.Rule
---@return table<string, boolean>
local function scopes_of(self)
    return self.rated and RATED_SCOPES or measures.named[self.measure].scopes
end

---Without `each`, a rule is on the project, or else on the domains or codes that it names.
---@param fields table<string, coincide.Node>
---@param scopes table<string, boolean>
---@return "project"|"domain"|"code"
local function usual_scope(fields, scopes)
    if scopes.project or not (fields.domain or fields.code) then
        return "project"
    end
    return scopes.code and (fields.code or not scopes.domain) and "code" or "domain"
end

---@param project coincide.Project
---@param self coincide.audit.Rule
---@return string?
local function why_no_row(project, self)
    local scopes, narrowed = scopes_of(self), self.narrowing
    local needs_domain = self.scope == "domain" or not self.rated and measures.named[self.measure].in_domains
    local cut = narrowed and self.scope == "domain" and narrowing.domain_of_one_code(project, narrowed)
    if not scopes[self.scope] then
        local what = self.scope == "project" and "the project as a whole" or "a " .. self.scope
        local usual = scopes.domain and "domain" or scopes.code and "code" or "project"
        return ("%s has none for %s; write each: %s"):format(self.measure, what, usual)
    elseif narrowed and not next(narrowed.codes) then
        return "it excepts every code that it covers"
    elseif needs_domain and not next(narrowed and narrowed.domains or project.domains) then
        return narrowed and "none of its codes is in a domain" or "the project has no domains"
    elseif cut then
        return ("it leaves %s only one code; except the whole domain, or write each: code"):format(cut)
    end
end

---@param self coincide.audit.Rule
---@return string?
local function beyond_ratings(self)
    if is_by_round(self) then
        return "be grouped by round"
    elseif self.scope == "domain" and self.narrowing and next(self.narrowing.within) then
        return "take only some codes of a domain"
    end
    return self.options.variant and "take a variant" or self.options.overlap and "take an overlap"
end

---@param reader coincide.audit.Reader
---@param self coincide.audit.Rule
local function check_whole(reader, self)
    local why, beyond = why_no_row(reader.project, self), self.rated and beyond_ratings(self)
    if why then
        reader:fault(self.node, "this rule matches no row: %s", why)
    elseif beyond then
        reader:fault(self.node, "%s cannot %s; drop that, or use Cu_alpha", self.measure, beyond)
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
    local self = { node = node, options = {} }
    if not fields.measure then
        reader:fault(node, "this rule needs a measure, as in {measure: Cu_alpha, min: 0.8}")
    end
    self.measure = reader:choice(fields.measure, "measure", options.join(measures.names, FOR_RATINGS)) or ""
    self.rated = not measures.named[self.measure]
    read_demands(reader, fields, self)
    read_grouping(reader, fields, self)
    self.narrowing = narrowing.read(reader, fields)
    read_counting(reader, fields, self)
    if #reader.problems == before then
        self.scope = self.scope or usual_scope(fields, scopes_of(self))
        check_whole(reader, self)
    end
    return #reader.problems == before and worded(self) or nil
end

return rule
