-- The HTML report in headless Chromium. A probe is added to the page, and leaves what it saw in the title.

local coincide = require "coincide"
local json = require "json"
local lu = require "luaunit"
local support = require "support"

local tests = {}

local CHROMIUM = [[chromium --headless --disable-gpu --disable-quic --no-first-run --disable-sync \
    --disable-background-networking --disable-component-update --user-data-dir=profile \
    $([ "$(id -u)" = 0 ] && echo --no-sandbox) --enable-logging=stderr --dump-dom "file://$PWD/page.html"]]

local PROBE = [[<script>
const form = document.querySelector(".stripes form");
const visible = (selector) => [...document.querySelectorAll(selector)]
  .filter((element) => element.checkVisibility({ visibilityProperty: true }));
const see = (choices) => {
  for (const select of form.querySelectorAll("select")) {
    const wanted = choices[select.name] ?? "All";
    select.value = [...select.options].find((option) => option.text === wanted).value;
    select.dispatchEvent(new Event("change", { bubbles: true }));
  }
  return {
    documents: visible(".stripes article").length, segments: visible(".segment").length,
    disputes: visible(".dispute").length, status: visible(".stripes output")[0].value,
  };
};
addEventListener("load", () => document.title = encodeURIComponent(JSON.stringify({
  views: CHOICES.map(see),
  fetched: performance.getEntriesByType("resource").length,
  too_wide: document.documentElement.scrollWidth > innerWidth,
  text: [...document.querySelectorAll(".piece")].map((piece) => piece.textContent).join(""),
  injected: window.injected ?? false,
})));
</script>]]

-- The page's policy forbids every request, and the browser logs each that it stops, as it does an error.
local function open(page, choices)
    local probe = PROBE:gsub("CHOICES", choices or "[]")
    local ran = support.shell(CHROMIUM, { folder = support.folder { ["page.html"] = page .. probe } })
    -- Only root runs it without its sandbox, which a chroot or a container may not allow.
    local no_sandbox = ran.err:find "No usable sandbox" or ran.err:find "Failed to move to new namespace"
    lu.skipIf(no_sandbox, "Chromium's sandbox cannot start on this system")
    local title = assert(ran.out:match "<title>(%%7B.-)</title>", ran.err)
    local seen = json.decode((title:gsub("%%(%x%x)", function(hex)
        return string.char(tonumber(hex, 16))
    end)))
    seen.console = {}
    for line in ran.err:gmatch "CONSOLE[^\n]*" do
        table.insert(seen.console, line)
    end
    return seen
end

local function page_of(input, ...)
    local ran = support.run { "report", input, "--format", "html", ... }
    lu.assertEquals(ran.status, 0, ran.err)
    return ran.out
end

local function assert_quiet(seen)
    lu.assertEquals({ seen.console, seen.fetched, seen.too_wide }, { {}, 0, false })
end

function tests.test_the_filters_show_what_the_project_holds()
    local project = coincide.load "projects/interviews"
    local choices = '[{code: "coping::faith"}, {coder: "chen"}, {kind: "Confusion"}, '
        .. '{code: "coping::faith", coder: "chen"}, {}]'
    local seen = open(page_of "projects/interviews", choices)
    local faith, chen, confusion, both, all = table.unpack(seen.views)
    assert_quiet(seen)
    -- Three coders found faith in i11, and two of them in i5.
    lu.assertEquals({ faith.segments, faith.documents, faith.status }, { 5, 2, "5 segments in 2 documents" })
    lu.assertEquals(both.segments, 1)
    lu.assertEquals(chen.segments, #project:segments { coder = "chen" })
    local confused = project:disagreements { kind = "confusion" }
    lu.assertEquals({ confusion.disputes, confusion.documents }, { #confused, #confused:group "document" })
    lu.assertTrue(confusion.segments >= #confused and confusion.segments < all.segments / 2)
    lu.assertEquals(
        { all.segments, all.disputes, all.documents },
        { project.segment_count, #project:disagreements(), 12 }
    )
end

function tests.test_full_text_shows_every_character_as_text()
    local markup = [[</script><img src=x onerror="window.injected=1">"'&]]
    local text = "Café 😀 " .. markup .. "\n\nthe end"
    local path = support.folder() .. "/project.yaml"
    coincide
        .project({
            name = markup,
            domains = { [markup] = { codes = { [markup] = markup, other = markup } } },
            documents = { [markup] = { text = text, round = markup } },
            segments = {
                { coder = markup, document = markup, start = 3, stop = 20, code = markup },
                { coder = "ben", document = markup, start = 5, stop = 60, code = "other" },
            },
        })
        :save(path)
    local seen = open(page_of(path, "--full-text"), '[{coder: "ben"}]')
    assert_quiet(seen)
    lu.assertFalse(seen.injected)
    lu.assertEquals(seen.text:gsub("%s", ""), (text:gsub("%s", "")))
    lu.assertEquals(seen.views[1].segments, 1)
end

function tests.test_the_probe_would_notice_an_error_and_a_request()
    local faulty = page_of("projects/interviews", "--only", "documents")
        .. '<img src="absent.png"><script>absent()</script>'
    local console = table.concat(open(faulty).console, "\n")
    support.assert_says(console, "absent.png", "absent is not defined")
end

return tests
