-- Hostile or broken exports are refused quickly, under caps on memory and processor time.

local kit = require "import.kit"
local lu = require "luaunit"
local support = require "support"

local tests = {}

local function check(path)
    -- The sanitizers reserve terabytes of address space.
    local caps = support.sanitized and "ulimit -t 60; " or "ulimit -t 10; ulimit -v 400000; "
    return support.shell(caps .. "timeout 120 " .. support.command { "check", path })
end

local function assert_refused(path, ...)
    local run = check(path)
    lu.assertEquals(run.status, 2, run.err)
    support.assert_says(run.err, ...)
end

function tests.test_entities_are_never_expanded()
    local entities = '<!ENTITY e0 "ha"><!ENTITY file SYSTEM "secret.txt">'
    for i = 1, 12 do
        entities = entities .. ('<!ENTITY e%d "%s">'):format(i, ("&e%d;"):format(i - 1):rep(10))
    end
    local xml = ('<!DOCTYPE Project [%s]><Project origin="&e12;">&file;</Project>'):format(entities)
    assert_refused(support.file("a.qde", xml), "DOCTYPE")
    local book = kit.zip { { "xl/workbook.xml", xml }, { "xl/_rels/workbook.xml.rels", "<a/>" } }
    assert_refused(support.file("a.xlsx", book), "DOCTYPE")
end

local function nested_codes(depth)
    local codes = ('<Code name="c">'):rep(depth) .. ("</Code>"):rep(depth)
    return support.file("a.qdc", "<CodeBook><Codes>" .. codes .. "</Codes></CodeBook>")
end

function tests.test_nesting()
    lu.assertNotStrContains(check(nested_codes(62)).err, "error")
    assert_refused(nested_codes(63), "limit of 64 levels")
    assert_refused(nested_codes(200000), "limit of 64 levels")
    assert_refused(support.file("a.jsonl", '{"text": ' .. ("["):rep(200000)), "depth")
    assert_refused(support.file("a.jsonl", ('{"a":\n'):rep(200000)), "depth")
end

-- A block of fixed codes (RFC 1951): a space, then four million repeats of 258 bytes at distance 1. Eight of
-- those take 13 bytes.
local function deflated_gigabyte()
    local bits = "110" .. "01010000" .. ("1100010100000"):rep(32)
    local bytes = bits:sub(1, 15 * 8):gsub("........", function(byte)
        return string.char(tonumber(byte:reverse(), 2))
    end)
    return bytes:sub(1, 2) .. bytes:sub(3):rep(500000)
end

function tests.test_an_archive_that_lies_about_its_size()
    local bomb, xml = deflated_gigabyte(), kit.qde { sources = kit.source "" }
    local function archive(name, size)
        local members =
            { { name, bomb, method = 8, size = size, crc = 0 }, name ~= "p.qde" and { "p.qde", xml } or nil }
        return support.file("a.qdpx", kit.zip(members))
    end
    assert_refused(archive("p.qde", 1000), "larger than it claims")
    assert_refused(archive("sources/1.txt", 1000), "larger than it claims")
    assert_refused(archive("sources/1.txt", 1 << 31), "limit of 2 GiB")
end

function tests.test_a_small_workbook_that_stands_for_a_vast_table()
    local strings = "<si><t>" .. ("x"):rep(100000) .. "</t></si>"
    local function book(cells, rows)
        local header = kit.rows("coder|document|start|end|code" .. ("|note"):rep(cells) .. "\n")
        local row = kit.rows("ana|i1|0|5|calm\n"):gsub("</row>", ('<c t="s"><v>0</v></c>'):rep(cells) .. "%0")
        return support.file("a.xlsx", kit.xlsx({ { "Data", header .. row:rep(rows) } }, strings))
    end
    assert_refused(book(5000, 1), "limit of 64 MiB")
    assert_refused(book(100, 220), "limit of 2 GiB")
end

function tests.test_one_vast_tag_takes_linear_time()
    lu.assertNotStrContains(
        check(support.file("a.qde", '<Project name="' .. ("x"):rep(40 << 20) .. '"/>')).err,
        "error"
    )
end

function tests.test_addresses_that_leave_the_folder()
    local function project(address)
        local folder = support.folder {
            ["secret.txt"] = "secret",
            ["in/a.qde"] = kit.qde { sources = kit.source(kit.coding "a", address) },
        }
        support.shell("mkdir in/sources && ln -s ../../secret.txt in/sources/link.txt", { folder = folder })
        return folder .. "/in/a.qde"
    end
    for _, address in ipairs {
        "relative://../secret.txt",
        "relative:///..\\secret.txt",
        "internal://../../secret.txt",
        "internal://link.txt",
    } do
        assert_refused(project(address), "leads outside")
    end
    local run = support.run { "segments", project("absolute://" .. support.file("secret.txt", "secret")) }
    lu.assertEquals(run.status, 0)
    lu.assertNotStrContains(run.out, "secret")
end

function tests.test_links_in_brats_folders()
    local folder = support.folder { ["i1.txt"] = "Hi", ["brat/ana/i1.ann"] = "T1\tcalm 0 2\tHi\n" }
    support.shell("ln -s ../../i1.txt brat/ana/i1.txt && ln -s .. brat/ana/loop", { folder = folder })
    assert_refused(folder .. "/brat", "leads outside", "--root", "loop is a link to a folder")
    lu.assertEquals(support.run({ "check", folder .. "/brat", "--root", folder }).status, 0)
end

function tests.test_numbers_past_64_bits()
    for _, huge in ipairs { "1099511627777", "9223372036854775807", "18446744073709551621" } do
        local function assert_too_big(path)
            local run = check(path)
            lu.assertEquals(run.status, 2)
            lu.assertEvalToTrue(run.err:find "limit of 2^40" or run.err:find "too big", run.err)
        end
        assert_too_big(support.file("a.csv", "coder,document,start,end,code\nana,i1,0," .. huge .. ",calm\n"))
        assert_too_big(kit.qdpx({ sources = kit.source(kit.selection(0, huge)) }, "Hello"))
        assert_too_big(support.file("a.jsonl", '{"text": "Hello", "label": [[0, ' .. huge .. ', "calm"]]}'))
        assert_too_big(
            support.folder { ["a.txt"] = "Hello", ["a.ann"] = "T1\tcalm 0 " .. huge .. "\tHello\n" }
        )
    end
end

function tests.test_pipes_and_devices()
    local folder =
        support.folder { ["brat/a.ann"] = "", ["refi/a.qde"] = kit.qde { sources = kit.source "" } }
    support.shell(
        "mkdir refi/sources; mkfifo a.csv a.xlsx a.qdpx a.qde a.jsonl a brat/a.txt refi/sources/1.txt",
        {
            folder = folder,
        }
    )
    for name in ("a.csv a.xlsx a.qdpx a.qde a.jsonl a brat refi"):gmatch "%S+" do
        assert_refused(folder .. "/" .. name, "pipe or device")
    end
    assert_refused("/dev/zero", "pipe or device")
end

function tests.test_a_file_over_the_limit()
    local folder = support.folder()
    for _, name in ipairs { "a.csv", "a.qdpx", "a.jsonl" } do
        support.shell("truncate -s 3G " .. name, { folder = folder })
        assert_refused(folder .. "/" .. name, "limit of 2 GiB")
    end
end

return tests
