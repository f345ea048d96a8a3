-- Markdown, HTML and LaTeX, each read back by a real parser.

local coincide = require "coincide"
local html = require "coincide.html"
local latex = require "coincide.layout.latex"
local lu = require "luaunit"
local sample = require "output.sample"
local support = require "support"

local tests = {}

local function filtered(command, input)
    local result = support.shell(command, { input = input })
    lu.assertEquals(result.status, 0, result.err)
    return result.out
end

local function from_markdown(report)
    return filtered("cmark-gfm --unsafe -e table -e strikethrough", coincide.render(report, "markdown"))
end

-- The page's main element is well-formed XML too.
local function query(report, path)
    local main = coincide.render(report, "html"):match "<main>.*</main>"
    return filtered("xmllint --xpath " .. support.quote(path) .. " -", main)
end

function tests.test_markdown_keeps_text_as_text()
    for _, text in ipairs(sample.HOSTILE) do
        local page = "<p>" .. from_markdown(sample.everywhere(text)) .. "</p>"
        local read = filtered("xmllint --xpath 'string(/)' -", page)
        lu.assertEquals(sample.count(read, text), sample.PLACES, read)
    end
end

function tests.test_markdown_line_ends_start_no_block()
    local page = from_markdown(sample.everywhere "a\n\n    code\n===\n# b\n---\n1) c\n```")
    for tag, count in pairs { h1 = 1, h2 = 1, tr = 3, pre = 0, ol = 0, hr = 0 } do
        lu.assertEquals(sample.count(page, "<" .. tag), count, tag)
    end
end

function tests.test_markdown_is_readable_as_it_is()
    local list = { { name = "cu_alpha", value = { value = 0.5, style = "bad" }, range = "[-0.100, 0.900]" } }
    lu.assertEquals(
        coincide.render(coincide.document():table(list), "markdown"),
        [[
| name     | range           |     value |
| -------- | --------------- | --------: |
| cu_alpha | [-0.100, 0.900] | **0.500** |
]]
    )
end

function tests.test_html_keeps_text_as_text()
    for _, text in ipairs(sample.HOSTILE) do
        lu.assertEquals(sample.count(query(sample.everywhere(text), "string(/)"), text), sample.PLACES)
        local page = sample.charts(text)
        lu.assertEquals(query(page, "string(//svg/@aria-label)"), text .. "\n")
        lu.assertNotStrContains(coincide.render(page, "html"), "<script")
    end
    lu.assertEquals(html.json "</script>", '"\\u003c/script>"\n')
end

function tests.test_html_needs_nothing_else()
    local page = coincide.render(sample.charts("a", sample.everywhere "a"), "html")
    support.assert_says(page, "default-src 'none'", '<meta charset="utf-8">', "<title>a</title>")
    lu.assertNil(page:find "https?:" or page:find "src=" or page:find "url%(")
end

function tests.test_html_contents_lead_to_distinct_headings()
    local report =
        coincide.document():heading("A b"):heading("A b"):heading("感"):heading("low", 2):heading "C"
    lu.assertEquals(
        query(report, "//nav//@href"),
        ' href="#a-b"\n href="#a-b_2"\n href="#section"\n href="#c"\n'
    )
end

function tests.test_html_blocks_share_their_style_and_script()
    local block = { markup = "<b>own</b>", css = ".own{}", script = "own()" }
    local report = coincide.document():html(block):html(block):text("See [TO ADD: who].", { style = "draft" })
    local page = coincide.render(report, "html")
    lu.assertEquals(
        { sample.count(page, "<b>own</b>"), sample.count(page, ".own{}"), sample.count(page, "own()") },
        { 2, 1, 1 }
    )
    lu.assertStrContains(page, "<mark>[TO ADD: who]</mark>")
end

function tests.test_a_value_and_its_interval_lie_on_the_axis()
    local rows = { { name = "a", value = 0.4, low = 0.2, high = 0.8 }, { name = "b" } }
    local report = coincide.document():chart { kind = "intervals", rows = rows }
    local function tick(text)
        return query(report, ('string(//text[.="%s"]/@x)'):format(text)):match "%S+"
    end
    lu.assertEquals(query(report, "//circle/@cx"), (' cx="%s"\n'):format(tick "0.4"))
    local from, to = query(report, 'string(//path[@class="range"]/@d)'):match "M(%S+) .*L(%S+)"
    lu.assertEquals({ from, to }, { tick "0.2", tick "0.8" })
end

function tests.test_an_interval_past_the_axis_ends_in_an_arrow()
    local rows = { { name = "a", value = 0.4, low = -0.5, high = 1.5 } }
    local report = coincide.document():chart { kind = "intervals", rows = rows, min = 0, max = 1 }
    lu.assertEquals(query(report, 'count(//path[@class="path"])'), "4\n")
end

function tests.test_a_trend_has_a_panel_a_series_and_breaks_where_undefined()
    local report = coincide.document():chart { kind = "trend", rows = sample.results() }
    lu.assertEquals(query(report, '//text[@class="strong"]/text()'), "emotion\ntopic\nthe project\n")
    lu.assertEquals(query(report, 'concat(count(//circle), count(//path[@class="path"]))'), "41\n")
end

function tests.test_a_heat_map_shades_by_value_and_a_huge_one_is_a_table()
    local m = coincide.matrix { labels = { "a", "b" }, cells = { { 0, 5 }, { 10 } } }
    local shades = query(coincide.document():chart { kind = "heatmap", matrix = m }, "//rect/@fill-opacity")
    lu.assertEquals(shades:gsub("[^%d.\n]", ""), "0.04\n0.52\n1.00\n")
    local labels = {}
    for i = 1, 50 do
        labels[i] = i
    end
    local huge = coincide
        .document()
        :chart { kind = "heatmap", matrix = coincide.matrix { labels = labels, cells = {} } }
    lu.assertEquals(query(huge, "concat(count(//svg), count(//table))"), "01\n")
end

function tests.test_latex_escapes()
    for text, escaped in pairs {
        ["a_b & 5% #{$}"] = [[a\_b \& 5\% \#\{\$\}]],
        ["\\x^~"] = [[\textbackslash{}x\textasciicircum{}\textasciitilde{}]],
        ["[-0.5, 2-3]"] = "{[}$-$0.5, 2-3{]}",
        ["a---b''"] = "a-{}-{}-b'{}'",
        ["cu-α e\u{301}"] = [[cu-\ensuremath{\alpha} é]],
    } do
        lu.assertEquals(latex.escape(text), escaped)
    end
end

function tests.test_pdflatex_sets_it_all()
    lu.skipIf(
        support.shell("command -v pdflatex pdftotext && kpsewhich booktabs.sty tikz.sty").status ~= 0,
        "no TeX"
    )
    local report, long = coincide.document { title = "cu-α" }, {}
    for _, text in ipairs {
        "\n\nệ ά Ж 😀\u{301}\n[x]\n*",
        ("long"):rep(60),
        table.unpack(sample.HOSTILE),
    } do
        sample.everywhere(text, report)
    end
    sample.charts(table.concat(sample.HOSTILE, " ", 3), report)
    for i = 1, 120 do
        long[i] = { id = i, note = ("word "):rep(i % 40) }
    end
    local folder = support.folder { ["a.tex"] = coincide.render(report:table(long):table {}, "latex") }
    local command = "pdflatex -halt-on-error -no-shell-escape a.tex && pdftotext a.pdf"
    local result = support.shell(command, { folder = folder })
    lu.assertEquals(result.status, 0, result.out:sub(-600))
    local read = support.read(folder .. "/a.txt")
    support.assert_says(read, "cu-α", "\\input{/nowhere} 100% & #1", "[1em] -- it", "[U+611F]", "120")
end

return tests
