-- The writers, by name. The format NAME is the file coincide/writers/NAME.lua, loaded when it is asked for.

local document = require "coincide.document"
local problems = require "coincide.problems"
local tables = require "coincide.tables"

local formats = {}

---@class coincide.Writer
---@field render fun(document: coincide.Document, how: { colour: boolean? }): string The whole file
---@field extensions? string[] The files' endings that choose it, without the dot
---@field binary? boolean It is not text, and never goes to a terminal
---@field data_only? boolean It writes the document's data, where there is any, in place of its tables
---@field takes_html? boolean It is given blocks of HTML, where other writers get their fallbacks

local PREFIX = "coincide.writers."

local TO_WORD = "write .html, and open that in Word or LibreOffice"
local TO_EXCEL = "write .xlsx, which Excel and LibreOffice open"
local WAYS = {
    docx = TO_WORD,
    doc = TO_WORD,
    odt = TO_WORD,
    rtf = TO_WORD,
    word = TO_WORD,
    excel = TO_EXCEL,
    xls = TO_EXCEL,
    ods = TO_EXCEL,
    pdf = "write .html and print it to PDF from a browser, or write .tex for pdflatex",
}

---@type table<string, coincide.Writer>
local added = {}

---@return string[]
function formats.names()
    local names = {}
    for module in pairs(package.preload) do
        local name = module:match "^coincide%.writers%.([%w_]+)$"
        if name then
            names[name] = true
        end
    end
    for name in pairs(added) do
        names[name] = true
    end
    return tables.sorted_keys(names)
end

---@param name string
---@param writer coincide.Writer
function formats.add(name, writer)
    added[name] = writer
end

---How to get a format that people ask for and no writer gives.
---@param name string
---@return string?
function formats.way_to(name)
    return WAYS[name:lower()]
end

---A format's own name, given that or its files' ending: "markdown" for "md".
---@param name string
---@return string
function formats.resolve(name)
    local own = (added[name] or package.preload[PREFIX .. name]) and name or formats.of_extension(name)
    if not own then
        local hint = formats.way_to(name) or problems.suggest(name, formats.names())
        problems.fail('there is no format "%s"; %s', name, hint)
    end
    return own --[[@as string]]
end

---@param name string
---@return coincide.Writer
function formats.find(name)
    name = formats.resolve(name)
    return added[name] or require(PREFIX .. name)
end

---The format that a file's ending chooses; a user's writer comes before a built-in one.
---@param extension string
---@return string?
function formats.of_extension(extension)
    for _, names in ipairs { tables.sorted_keys(added), formats.names() } do
        for _, name in ipairs(names) do
            for _, own in ipairs(formats.find(name).extensions or {}) do
                if own:lower() == extension:lower() then
                    return name
                end
            end
        end
    end
end

---@param report coincide.Document
---@param name string
---@param how { colour: boolean? }?
---@return string
function formats.render(report, name, how)
    local writer = formats.find(name)
    local bytes = writer.render(document.for_writer(report, writer.takes_html), how or {})
    if type(bytes) ~= "string" then
        problems.fail("the %s writer must return the file as a string, not a %s", name, type(bytes))
    end
    return bytes
end

return formats
