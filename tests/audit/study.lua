-- A simulated study that grows week by week, and ways to audit it.
--
-- Each document is a row of passages. Every coder sees a passage's true code, and errs with a chance that
-- is their own and the document's: by missing it, by choosing another code, or by cutting it elsewhere.

local coincide = require "coincide"
local json = require "json"
local support = require "support"

local Study = {}
Study.__index = Study

local DOMAINS = { { "worry", "relief", "pride" }, { "workload", "family", "sleep" } }
local PASSAGE = 100

local HEADER = [[
name: Simulated study
coders: [%s]
domains:
  emotion: {codes: {worry: Fear, relief: Ease, pride: Satisfaction}}
  topic: [workload, family, sleep]
%s
documents:
%s
segments:
%s
]]

local USUAL = {
    coders = { "ana", "ben", "cy" },
    passages = 24, -- in a document of average length
    slip = 0.06, -- each coder's chance of an error
    difficulty = 0.4, -- the standard deviation of the logarithm of a document's factor on that
    audit = "",
}

-- Its own generator, so that a study does not depend on what else draws numbers.
function Study:random()
    self.state = self.state * 6364136223846793005 + 1442695040888963407
    return (self.state >> 11) / 2 ^ 53
end

function Study:pick(count)
    return math.floor(self:random() * count) + 1
end

function Study:normal()
    return math.sqrt(-2 * math.log(1 - self:random())) * math.cos(2 * math.pi * self:random())
end

function Study:code_passage(document, coder, passage, slip)
    local codes, place = DOMAINS[passage.domain], passage.code
    local start, stop = passage.start + 10, passage.start + passage.length
    if self:random() < slip then
        if self:random() < 0.3 then
            return
        end
        place = (place + self:pick(2) - 1) % 3 + 1
    elseif self:random() < 0.25 then
        start, stop = start + self:pick(11) - 6, stop + self:pick(11) - 6
    end
    local line = "  - {coder: %s, document: %s, start: %d, end: %d, code: %s}"
    table.insert(document.lines, line:format(coder, document.name, start, stop, codes[place]))
end

-- Codes a document afresh. `slips` gives some coders another chance of error, in `slips.domain` or in all.
function Study:recode(document, slips)
    document.lines, slips = {}, slips or {}
    for _, passage in ipairs(document.passages) do
        for _, coder in ipairs(document.readers) do
            local own = (slips.domain or passage.domain) == passage.domain and slips[coder]
            self:code_passage(document, coder, passage, own or self.slip * document.factor)
        end
    end
end

function Study:choose_readers()
    local readers = { table.unpack(self.coders) }
    while #readers > (self.readers or #self.coders) do
        table.remove(readers, self:pick(#readers))
    end
    return readers
end

function Study:add(count, slips)
    for _ = 1, count do
        local document = { name = "i" .. #self.documents + 1, passages = {}, readers = self:choose_readers() }
        document.factor = math.exp(self.difficulty * self:normal())
        for i = 1, math.ceil(self.passages * (0.5 + self:random())) do
            local length = 30 + self:pick(50)
            document.passages[i] =
                { start = (i - 1) * PASSAGE, length = length, domain = self:pick(2), code = self:pick(3) }
        end
        self:recode(document, slips)
        table.insert(self.documents, document)
    end
    return self
end

function Study:yaml()
    local documents, segments = {}, {}
    for i, document in ipairs(self.documents) do
        local readers = table.concat(document.readers, ", ")
        documents[i] = ("  %s: {length: %d, read_by: [%s]}"):format(
            document.name,
            #document.passages * PASSAGE,
            readers
        )
        segments[i] = table.concat(document.lines, "\n")
    end
    local coders = table.concat(self.coders, ", ")
    return HEADER:format(coders, self.audit, table.concat(documents, "\n"), table.concat(segments, "\n"))
end

-- Writes the project, after passing its text through `edit` if there is one.
function Study:save()
    local file <close> = assert(io.open(self.path, "wb"))
    assert(file:write((self.edit or tostring)(self:yaml()) .. ""))
    return self
end

-- Audits it through the Lua API.
function Study:judge(how)
    return coincide.audit(self:save().path, how)
end

-- Audits it at the command line; with "--format", "json", the result has the decoded `data` too.
function Study:run(...)
    local ran = support.run { "audit", self:save().path, ... }
    ran.data = ran.out:find "^{" and json.decode(ran.out)
    return ran
end

local study = {}

function study.new(seed, settings)
    local self = setmetatable({ state = seed * 7919 + 13, documents = {} }, Study)
    for _, source in ipairs { USUAL, settings or {} } do
        for key, value in pairs(source) do
            self[key] = value
        end
    end
    self.folder = self.folder or support.folder()
    self.path = ("%s/study%d.yaml"):format(self.folder, seed)
    self.history = ("%s/study%d.audit.sqlite"):format(self.folder, seed)
    return self
end

-- The findings of one kind.
function study.found(audit, kind)
    local list = {}
    for _, finding in ipairs(audit.findings) do
        list[#list + 1] = finding.kind == kind and finding or nil
    end
    return list
end

return study
