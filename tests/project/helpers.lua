-- What the suites on projects share.

local coincide = require "coincide"
local support = require "support"

local helpers = {}

helpers.HEAD = [[
coders: [ana, ben]
domains: {mood: [calm, tense]}
documents: {d: {text: "one two one three"}, e: {length: 50}}
]]

-- Loads YAML saved as p.yaml, beside any other { [name] = bytes }.
function helpers.load(yaml, files, how)
    local folder = support.folder(files)
    return coincide.load(support.write(folder .. "/p.yaml", yaml), how)
end

function helpers.refuses(yaml, ...)
    return support.assert_fails(function()
        helpers.load(yaml)
    end, ...)
end

-- The segments as "coder document start-end code [round]".
function helpers.listed(project, which)
    local lines = {}
    for i, s in ipairs(project:segments(which)) do
        local range = s.start and s.start .. "-" .. s.stop or "all"
        lines[i] = table.concat({ s.coder, s.document, range, s.code, s.round }, " ")
    end
    return lines
end

local function each(project, kind, describe)
    local described = {}
    for i, name in ipairs(project[kind .. "s"]) do
        described[i] = (describe or project[kind])(project, name)
    end
    return described
end

-- Everything that the API tells about a project's contents.
function helpers.contents(project)
    local excerpts = project:excerpts()
    return {
        name = project.name,
        coders = project.coders,
        rounds = project.rounds,
        read_by = project.read_by,
        domains = each(project, "domain"),
        codes = each(project, "code"),
        documents = each(project, "document"),
        texts = each(project, "document", project.text),
        excerpts = table.move(excerpts, 1, #excerpts, 1, {}),
        segments = helpers.listed(project),
    }
end

-- Every measure's value or status, as text.
function helpers.results(project, how)
    local given, lines = { measure = "all", interval = "none" }, {}
    for key, value in pairs(how or {}) do
        given[key] = value
    end
    for i, row in ipairs(project:agree(given)) do
        local value = row.value and ("%.10f"):format(row.value + 1) or row.status
        lines[i] = table.concat({ row.measure, row.name or "project", row.unit, value }, " ")
    end
    return lines
end

local PROJECT = '<Project name="x"><Users>%s</Users><CodeBook>%s</CodeBook><Sources>%s</Sources></Project>'
local SOURCE = '<TextSource name="%s"><PlainTextContent>%s</PlainTextContent>%s</TextSource>'

-- A REFI-QDA project. `tree` is XML, with GUIDs equal to the names; a coding is { coder, start, end, code }.
function helpers.refi(tree, documents)
    local users, sources = {}, {}
    for _, document in ipairs(documents) do
        local selections = {}
        for i, coding in ipairs(document) do
            users[#users + 1] = not users[coding[1]]
                    and ('<User guid="%s" name="%s"/>'):format(coding[1], coding[1])
                or nil
            users[coding[1]] = true
            selections[i] = (
                '<PlainTextSelection guid="%s%d" startPosition="%d" endPosition="%d">'
                .. '<Coding creatingUser="%s"><CodeRef targetGUID="%s"/></Coding></PlainTextSelection>'
            ):format(document.name, i, coding[2], coding[3], coding[1], coding[4])
        end
        sources[#sources + 1] =
            SOURCE:format(document.name, document.text or "one two one three", table.concat(selections))
    end
    return PROJECT:format(table.concat(users), tree, table.concat(sources))
end

-- A <Code> whose GUID is its name, or what follows a "#" in it.
function helpers.code(name, ...)
    local shown, guid = name:match "^([^#]*)#?(.*)$"
    return ('<Code guid="%s" name="%s">%s</Code>'):format(
        guid ~= "" and guid or shown,
        shown,
        table.concat { ... }
    )
end

return helpers
