-- The document that a command or a script builds, and that a writer renders. It holds text as it was given:
-- each writer does its own escaping.

local cells = require "coincide.cells"
local options = require "coincide.options"
local problems = require "coincide.problems"
local rows = require "coincide.rows"
local tables = require "coincide.tables"

---@class coincide.Block
---@field kind "heading"|"text"|"list"|"fields"|"table"|"quote"|"chart"|"html"
---@field [string] any

---@class coincide.Document
---@field title string? Heads the document; a script may set it
---@field format string? The format that it will be rendered in, where that is known
---@field data_only boolean? That format writes what `data` sets in place of the tables
---@field blocks coincide.Block[]
---@field values table<string, any> What `data` set
---@field keys string[] The keys of `values`, in the order set
local Document = {}

local document = {}
local meta = { __name = "coincide.Document", __index = Document }

---@param title string?
---@param format string?
---@return coincide.Document
function document.new(title, format)
    return setmetatable({ title = title, format = format, blocks = {}, values = {}, keys = {} }, meta)
end

---@param value any
---@return boolean
function document.is(value)
    return getmetatable(value) == meta
end

---@param self any
---@param method string
local function check_self(self, method)
    if not document.is(self) then
        problems.fail("call it with a colon, as in report:%s(...)", method)
    end
end

---@param self coincide.Document
---@param block coincide.Block
---@return coincide.Document
local function add(self, block)
    self.blocks[#self.blocks + 1] = block
    return self
end

---@param self any
---@param method string
---@param text any
---@return string
local function check_text(self, method, text)
    check_self(self, method)
    if text == nil or type(text) == "function" then
        problems.fail("report:%s takes text, not %s", method, text and "a function" or "nil")
    end
    return cells.text(text)
end

---@param self any
---@param method string
---@param items any
local function check_list(self, method, items)
    check_self(self, method)
    if type(items) ~= "table" or not tables.is_list(items) then
        problems.fail("report:%s takes a list, as in report:%s { ... }", method, method)
    end
end

---@param value any
---@return coincide.Cell
local function styled(value)
    local text, style = cells.styled(value)
    return { text = text, style = style }
end

---Adds a heading.
---```lua
---report:heading "Weak domains"
---report:heading("Emotion", 2)
---```
---@param text string
---@param level integer? From 1, the default, to 3
---@return coincide.Document
function Document:heading(text, level)
    text = check_text(self, "heading", text)
    local declared = { { name = "level", kind = "integer", min = 1, max = 3, default = 1, help = "" } }
    level = options.check(declared, { level = level }, "report:heading").level
    return add(self, { kind = "heading", text = text, level = level })
end

---@class coincide.TextOptions
---@field style? coincide.Style|"draft" How it stands out

local TEXT = { { name = "style", choices = { "draft", table.unpack(cells.STYLES) }, help = "Its look" } }

---Adds a paragraph. A line end in it is kept, and a result row becomes its sentence. The styles are good,
---warn, bad, dim, strong and draft, which in HTML marks each "[TO ADD: ...]".
---```lua
---report:text(("%d coders took part."):format(#project.coders))
---report:text("Two domains need another round.", { style = "warn" })
---```
---@param text any
---@param how coincide.TextOptions?
---@return coincide.Document
function Document:text(text, how)
    text = check_text(self, "text", text)
    return add(self, { kind = "text", text = text, style = options.check(TEXT, how, "report:text").style })
end

---@class coincide.ListOptions
---@field numbered? boolean Number the items

local LIST = { { name = "numbered", kind = "boolean", help = "Number the items" } }

---Adds a list. An item is text, or a cell such as `{ text = "worry", style = "bad" }`.
---```lua
---report:list(project.domains)
---report:list({ "Agree on the definitions", "Code two more interviews" }, { numbered = true })
---```
---@param items any[]
---@param how coincide.ListOptions?
---@return coincide.Document
function Document:list(items, how)
    check_list(self, "list", items)
    local numbered = options.check(LIST, how, "report:list").numbered
    if #items == 0 then
        return self
    end
    return add(self, { kind = "list", items = tables.map(items, styled), numbered = numbered })
end

---Adds a list of labelled facts. Each is a label and its text or cell.
---```lua
---report:fields { { "Coders", project.coders }, { "Documents", #project.documents } }
---```
---@param items [string, any][]
---@return coincide.Document
function Document:fields(items)
    check_list(self, "fields", items)
    local fields = tables.map(items, function(item)
        if type(item) ~= "table" or item[1] == nil then
            problems.fail 'report:fields takes pairs, as in { { "Coders", 3 }, { "Rounds", 2 } }'
        end
        local text, style = cells.styled(item[2])
        return { label = cells.styled(item[1]), text = text, style = style }
    end)
    return #items == 0 and self or add(self, { kind = "fields", items = fields })
end

---@class coincide.TableOptions
---@field caption? string What the table shows; it names the sheet in a workbook

local TABLE = { { name = "caption", help = "What the table shows" } }

---Whether the rows are plain lists, so that the columns' names can only be titles.
---@param columns coincide.Column[]
---@param list table[]
---@return boolean
local function are_titles(columns, list)
    if not list[1] or list[1][1] == nil then
        return false
    end
    for _, column in ipairs(columns) do
        if type(column.key) == "number" or rows.any_has(list, column.key) then
            return false
        end
    end
    return true
end

---Checks the columns against a row list's fields, and gives them its usual formats.
---@param columns coincide.Column[]
---@param list table[]
local function settle_columns(columns, list)
    for _, column in ipairs(columns) do
        if type(column.format) ~= "function" then
            rows.check_field(list, column.key, column.format ~= nil)
        end
        column.format = column.format or rows.default_format(list, column.key)
    end
end

---Adds a table of rows, or of a matrix. A column is a field's name, or a table that holds the name and any of
---`title`, `align` and `format`: "coefficient", "change", "percent", "integer", a pattern such as "%.1f", or
---a function of the value and its row. A cell such as `{ value = 0.41, style = "bad" }` stands out.
---```lua
---local results = project:agree { measure = "cu_alpha" }
---report:table(results, { "name", { "value", title = "cu-α" }, "low", "high" }, { caption = "By domain" })
---```
---@param list table[]|coincide.Matrix
---@param columns (string|coincide.Column)[]?
---@param how coincide.TableOptions?
---@return coincide.Document
function Document:table(list, columns, how)
    check_self(self, "table")
    local own = rows.checked(list, columns, "report:table")
    columns = tables.map(rows.shown_columns(own), cells.column)
    if are_titles(columns, own) then
        for place, column in ipairs(columns) do
            column.key = place
        end
    elseif rows.is_list(list) then
        settle_columns(columns, list)
    end
    local caption = options.check(TABLE, how, "report:table").caption
    return add(self, { kind = "table", rows = own, columns = columns, caption = caption })
end

---@class coincide.QuoteOptions
---@field source? string Where it comes from
---@field before? string The text that leads up to it
---@field after? string The text that follows it

local QUOTE = {
    { name = "source", help = "Where it comes from" },
    { name = "before", help = "The text that leads up to it" },
    { name = "after", help = "The text that follows it" },
}

---Adds a quotation, marked out from any text `before` and `after` it.
---```lua
---report:quote("I slept at last.", { source = "Interview 2", after = " The ward was full." })
---```
---@param text string
---@param how coincide.QuoteOptions?
---@return coincide.Document
function Document:quote(text, how)
    text = check_text(self, "quote", text)
    return add(self, options.with(options.check(QUOTE, how, "report:quote"), { kind = "quote", text = text }))
end

---Adds a chart: values with their intervals, a trend, or a heat map. HTML and LaTeX draw it, text draws what
---characters can, and the other formats give its numbers as a table.
---```lua
---local results = project:agree { measure = "cu_alpha" }
---report:chart { kind = "intervals", rows = results, thresholds = { 0.667, 0.8 }, caption = "cu-α" }
---report:chart { kind = "trend", rows = project:agree { measure = "cu_alpha", by = "round" }, x = "round" }
---```
---@param how coincide.ChartOptions
---@return coincide.Document
function Document:chart(how)
    check_self(self, "chart")
    return add(self, require("coincide.chart").block(how))
end

local HTML = {
    { name = "markup", default = "", help = "HTML, written as it is" },
    { name = "css", help = "A style sheet, written once however many blocks give it" },
    { name = "script", help = "JavaScript, written once at the end of the page" },
    { name = "fallback", kind = "function", help = "Adds what other formats show in its place" },
}

---@class coincide.HtmlOptions
---@field markup string HTML, written as it is
---@field css? string A style sheet, written once however many blocks give it
---@field script? string JavaScript, written once at the end of the page
---@field fallback? fun(report: coincide.Document) Adds what other formats show in its place

---Adds your own HTML. It is not escaped: pass any text of the project through `escape` first.
---```lua
---local escape = require("coincide.html").escape
---report:html {
---    markup = ("<details><summary>Coders</summary>%s</details>"):format(escape(project.coders[1])),
---    css = "summary { cursor: pointer }",
---    fallback = function(other) other:list(project.coders) end,
---}
---```
---@param how coincide.HtmlOptions
---@return coincide.Document
function Document:html(how)
    check_self(self, "html")
    return add(self, options.with(options.check(HTML, how, "report:html"), { kind = "html" }))
end

---The blocks, with each of HTML replaced by its fallback.
---@param self coincide.Document
---@return coincide.Block[]
local function without_html(self)
    local blocks = {}
    for _, block in ipairs(self.blocks) do
        if block.kind ~= "html" then
            blocks[#blocks + 1] = block
        elseif block.fallback then
            local other = document.new(nil, self.format)
            block.fallback(other)
            tables.append(blocks, without_html(other))
        end
    end
    return blocks
end

---A copy that a writer can rely on: its title is text, whatever a script set it to.
---@param self coincide.Document
---@param takes_html boolean?
---@return coincide.Document
function document.for_writer(self, takes_html)
    local title = self.title and cells.text(self.title)
    local blocks = takes_html and self.blocks or without_html(self)
    return setmetatable(options.with(self, { title = title, blocks = blocks }), meta)
end

---Sets what the data formats hold. Once any is set, JSON gives these values in place of the document, and CSV
---and xlsx give the row lists among them in place of its tables.
---```lua
---report:data("results", project:agree { measure = "holsti" })
---```
---@param key string
---@param value any
---@return coincide.Document
function Document:data(key, value)
    check_self(self, "data")
    if type(key) ~= "string" or key == "coincide" or value == nil then
        problems.fail 'report:data takes a name other than "coincide" and a value, as in ("results", rows)'
    end
    if self.values[key] == nil then
        self.keys[#self.keys + 1] = key
    end
    self.values[key] = value
    return self
end

---Saves the document in the format that the file's extension names, replacing the file whole or not at all.
---It refuses to replace a file that was read as an input.
---```lua
---local path = os.tmpname()
---report:text("All domains agree."):save(path, "html")
---os.remove(path)
---```
---@param path string
---@param format string? In place of the extension's
function Document:save(path, format)
    check_self(self, "save")
    if type(path) ~= "string" or format ~= nil and type(format) ~= "string" then
        problems.fail 'report:save takes a file\'s name, as in report:save "report.html"'
    end
    require("coincide.output").save(self, path, format)
end

---@param self coincide.Document
---@return string
function meta.__tostring(self)
    return (require("coincide.formats").render(self, "text"):gsub("\n$", ""))
end

return document
