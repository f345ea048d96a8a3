-- Tables as people save them: each gives the clean table's result, or a message that names the cause.

local coincide = require "coincide"
local lu = require "luaunit"
local support = require "support"

local tests = {}

local CLEAN = "item,ana,ben\nu1,1,1\nu2,1,2\nu3,2,2\nu4,3,3\nu5,3,2\nu6,,3\nu7,1,1\n"
local ALPHA = 1 - 11 * 4 / (12 * 12 - 5 * 5 - 4 * 4 - 3 * 3) -- twelve pairable ratings, two pairs unlike

local function read(text, options)
    return coincide.ratings(support.file("t.csv", text), options)
end

local function assert_clean(text, options)
    local ratings = read(text, options)
    lu.assertAlmostEquals(ratings:alpha().value, ALPHA, 1e-12, text)
    lu.assertEquals(ratings:describe().value_count, 3, text)
    return ratings
end

local function assert_refused(text, options, ...)
    return support.assert_fails(function()
        read(text, options):agree()
    end, ...)
end

local function with_column(heading, cell_of)
    local row = -1
    return (
        CLEAN:gsub("\n", function()
            row = row + 1
            return "," .. (row == 0 and heading or cell_of(row)) .. "\n"
        end)
    )
end

function tests.test_wide_tables_as_they_are_saved()
    for _, text in ipairs {
        CLEAN,
        "\u{FEFF}Pilot ratings;;\r\n;;\r\n"
            .. CLEAN:gsub(",", ";"):gsub("u2;1;2", "u2;1,0;2"):gsub("\n", "\r\n"),
        CLEAN:gsub(",", "\t"):gsub("item", "Subjects"),
        CLEAN:gsub("item", ""),
        CLEAN:gsub("[^\n]*\n", ",%0"):gsub("\n", ",\n"),
        CLEAN:gsub("item,", ""):gsub("u%d,", ""),
        CLEAN:gsub("u6,,", "u6,#N/A,") .. "u8,na,NaN\n",
        CLEAN:gsub("u3,2,2", "u3, 2.0 ,２"),
        CLEAN:gsub("u4,", "item,ana,ben\nu4,"),
        with_column("cy", function()
            return ""
        end),
    } do
        lu.assertEquals(assert_clean(text):describe().coders, { "ana", "ben" })
    end
end

function tests.test_rows_of_totals_and_of_units_are_left_out_with_a_warning()
    local ratings = assert_clean(CLEAN:gsub("\n", "\n,(1-3),(1-3)\n", 1) .. "Mean,1.8,2\n")
    lu.assertEquals({ ratings.warnings[1].line, ratings.warnings[2].line }, { 2, 10 })
end

function tests.test_an_item_may_be_named_like_a_summary()
    for _, name in ipairs { "Total", "sum", "Mean", "Average" } do
        lu.assertEquals(#assert_clean((CLEAN:gsub("u2", name))).warnings, 0)
        assert_refused(CLEAN:gsub("u7", name), {}, "t.csv:8", name, "an item or a summary")
    end
    assert_clean((CLEAN:gsub("u7", "Total"):gsub(",(%d)", ",grade %1")))
    assert_clean(CLEAN .. "Total,11,14\n", { coders = { "ana", "ben" } })
end

function tests.test_figures_below_the_table_are_never_ratings()
    local rows = { ",11,14", "Summe,11,14", "Mittel,1.83,2.00", "Total,12,14", "Kappa,0.5,", ",67%," }
    for _, row in ipairs(rows) do
        assert_refused(CLEAN .. row .. "\n", {}, "t.csv:9", "delete it")
    end
    assert_refused(CLEAN .. "Mean,1.8,2\nSD,0.98,0.82\n", {}, "t.csv:10", '"SD"')
    assert_refused(
        CLEAN:gsub("item,", ""):gsub("u%d,", "") .. "11,14\n",
        { coders = { "ana", "ben" } },
        "t.csv:9"
    )
    lu.assertEquals(read(CLEAN .. "u8,5,4.5\n"):describe().value_count, 5)
end

function tests.test_a_second_header_is_never_an_item()
    assert_refused(CLEAN:gsub("\n", "\nName,first look,second look\n", 1), {}, "t.csv:2", "second header")
    local words = CLEAN:gsub(",(%d)", ",grade %1")
    assert_refused(words:gsub("\n", "\n,code,code\n", 1), {}, "t.csv:2", "second header")
    lu.assertEquals(read((words:gsub("\n", "\nu0,rare,rare\n", 1))):describe().value_count, 4)
end

function tests.test_a_column_worked_out_from_the_coders_is_no_coder()
    for _, heading in ipairs { "Agree?", "Match", "Final code", "abs_diff", "Avg", "Mean score" } do
        local text = with_column(heading, function(row)
            return row % 2 + 1
        end)
        assert_refused(text, {}, "t.csv:1:4", heading, "--coders")
    end
    assert_clean((CLEAN:gsub("ana,ben", "Final A,Final B")))
    assert_clean((CLEAN:gsub("ana,ben", "JK,SD")))
end

function tests.test_na_among_words_must_be_settled_once_missing_values_are_listed()
    local text = CLEAN:gsub(",1", ",EU"):gsub(",2", ",AS"):gsub(",3", ",NA"):gsub("u6,", "u6,99")
    assert_refused(text, { missing = 99 }, "t.csv:5:2", '"NA" is not in --missing', "--values")
    assert_clean(text, { missing = 99, values = { "EU", "AS", "NA" } })
    lu.assertEquals(read(text, { missing = { 99, "na" } }):describe().values, { "AS", "EU" })
end

function tests.test_a_point_that_may_part_thousands_is_refused()
    local interval = { level = "interval" }
    assert_refused("id;a;b\n1;950;900\n2;1.200;1.300\n", interval, "t.csv:3:2", "thousands")
    assert_refused("id;a;b\n1;9,5;9\n2;1.200;1.300\n", interval, "t.csv:3:2", "thousands")
    assert_clean(CLEAN:gsub(",", ";"):gsub(";2", ";2.000"), { level = "nominal" })
    lu.assertEquals(read("id;a;b\n1;0.125;1.250\n2;100;1.250\n", interval):describe().value_count, 3)
end

function tests.test_words_are_one_value_whatever_their_case_spacing_or_form()
    local text = "id,ana,ben\n1,Café au lait,CAFE\u{301} AU LAIT\n2,café  au lait,Tea\n3,tea.,ｔｅａ\n"
        .. "4,milk,Milk\n5,milk,tea\n6,,milk\n7,café au lait,café au lait\n"
    lu.assertEquals(assert_clean(text):describe().values, { "Café au lait", "milk", "Tea" })
end

function tests.test_declared_values_may_differ_in_case_or_look_missing()
    local text = CLEAN:gsub(",1", ",a"):gsub(",2", ",A"):gsub(",3", ",NA")
    assert_clean(text, { values = { "a", "A", "NA" } })
    assert_clean(CLEAN:gsub(",2", ",1.1"):gsub(",3", ",1.10"), { values = { "1", "1.1", "1.10" } })
    assert_clean(CLEAN:gsub("u6,", "u6,-99.0"):gsub("u7", "u8,NA,Skip\nu7"), { missing = { -99, "skip" } })
    assert_refused(CLEAN, { values = { 1, 2 } }, "t.csv:5:2", '"3" is not among', "--missing")
    assert_refused(
        "a,b\nlow,lwo\n",
        { values = { "low", "high" }, coders = { "a", "b" } },
        'did you mean "low"'
    )
end

function tests.test_what_is_no_rating_is_refused_at_its_cell()
    for _, filler in ipairs { "-", ".", "?", "#REF!", "null" } do
        assert_refused(CLEAN:gsub("u6,", "u6," .. filler), {}, "t.csv:7:2", "--missing")
    end
    lu.assertEquals(read("id,a,b\n1,+,-\n2,-,-\n"):describe().values, { "+", "-" })
    local typos = CLEAN:gsub("u2,1", "u2,l"):gsub("u5,3,2", "u5,3,2?")
    assert_refused(typos, { level = "interval" }, 't.csv:3:2: error: "l" is not a number', "t.csv:6:3")
    assert_refused(CLEAN:gsub("u2,1", "u2,-1"), { level = "ratio" }, "t.csv:3:2", "negative", "interval")
    assert_refused(CLEAN, { level = "ratio", values = { -1, 1, 2, 3 } }, "-1 in --values", "negative")
    assert_refused(CLEAN:gsub("u2,1", "u2,1e200"), { level = "interval" }, "too large")
end

function tests.test_ordinal_words_need_their_order_and_weigh_by_position()
    local text = CLEAN:gsub(",1", ",low"):gsub(",2", ",mid"):gsub(",3", ",high")
    assert_refused(text, { level = "ordinal" }, "--values", '"high", "low", "mid"')
    local worded = read(text, { level = "ordinal", values = { "low", "mid", "high" } })
    lu.assertAlmostEquals(worded:cohen().value, 1 - (2 / 6) / (32 / 36), 1e-12)
    local reversed = read(CLEAN, { level = "ordinal", values = { 3, 1, 2 } })
    lu.assertAlmostEquals(reversed:cohen().value, worded:cohen().value, 1e-12)
end

function tests.test_a_column_that_is_no_coders_is_named_with_the_options_that_settle_it()
    for heading, cell_of in pairs {
        Notes = function(row)
            return row == 2 and "1" or ""
        end,
        why = function(row)
            return row == 2 and "unsure" or ""
        end,
        line = function(row)
            return row + 10
        end,
        site = function(row)
            return row < 4 and "north" or "south"
        end,
        ticket = function(row)
            return "t" .. row * row
        end,
        patient_id = function(row)
            return row * 37
        end,
    } do
        local text = with_column(heading, cell_of)
        assert_refused(text, {}, "t.csv:1:4", '"' .. heading .. '"', "--item", "--coders")
        assert_clean(text, { coders = { "ANA", "ben" } })
    end
    local numbered = CLEAN:gsub("item", "patient"):gsub("u", "")
    assert_refused(numbered, {}, '"patient"', "numbers the rows")
    assert_clean(numbered, { item = "Patient" })
    assert_refused(CLEAN, { item = "items" }, 'no column is headed "items"', '"item", "ana", "ben"')
end

function tests.test_honest_coders_are_not_taken_for_anything_else()
    for _, text in ipairs {
        "a,b,c\n1,2,1\n2,1,3\n3,3,2\n4,5,4\n5,4,5\n", -- the first judge ranks in order
        "id,a,b,c\n1,1,1,11\n2,3,3,13\n3,2,2,12\n4,5,4,15\n", -- one coder is far more lenient
        "id,A,B\n1,A,B\n2,B,B\n3,A,A\n", -- values that are the coders' names
        "id,a,b\n1,x,y\n2,x,y\n3,x,y\n", -- never agreeing
        "101,102\n1,1\n2,2\n1,2\n", -- numbered coders
    } do
        lu.assertEquals(read(text):alpha().status, "ok", text)
    end
end

function tests.test_a_table_that_can_be_read_two_ways_is_refused()
    local bare = CLEAN:gsub("^.-\n", ""):gsub("u%d,", "")
    assert_refused(bare, {}, "t.csv:1", "--no-header")
    assert_refused("2,3\n" .. bare, {}, "t.csv:1", "--no-header")
    assert_refused("2.25,3.5\n" .. bare, {}, "t.csv:1", "--no-header")
    assert_clean(bare, { no_header = true })
    assert_clean(CLEAN:gsub("^.-\n", ""), { no_header = true, item = "1" })
    assert_refused(support.read "projects/textbook/fleiss-1971.csv", {}, "--layout counts")
    assert_refused(support.read "projects/textbook/cohen-1968.csv", {}, "--layout crosstab")
    assert_refused("ana,x,y,Total\nx,4,1,5\ny,2,3,5\n", {}, "--layout crosstab")
    assert_refused("item,rater,label\n1,a,x\n1,b,x\n", {}, "--layout long", "--coder")
    assert_refused(CLEAN:gsub("ben", "") .. "u8,1,1\n", {}, "two coders")
    assert_refused(with_column("", tostring), {}, "t.csv:2:4", "no heading")
    assert_refused("item,ana,ben\n", {}, "no ratings")
end

function tests.test_an_item_with_two_rows_is_refused_unless_another_column_tells_them_apart()
    assert_refused(CLEAN:gsub("u5", "u2"), {}, "t.csv:6", '"u2"', "line 3")
    assert_clean(CLEAN:gsub("u5", "u2"), { coders = { "ana", "ben" } })
    assert_clean(with_column("part", tostring):gsub("u5", "u2"), { item = { "item", "part" } })
end

local LONG = "Coder,Value,Item\n" .. CLEAN:gsub("^.-\n", ""):gsub("(%w+),(%d?),(%d)", "ana,%2,%1\nben,%3,%1")

function tests.test_long_tables()
    lu.assertEquals(assert_clean(LONG).layout, "long")
    assert_clean((LONG:gsub("ana,3,u4", " ANA.,3,U4")))
    assert_clean(LONG .. "cy,2,u1\n", { coders = { "ana", "ben" } })
    assert_clean(LONG:gsub("^.-\n", "who,said,about\n"), { coder = "who", value = "said", item = "about" })
    lu.assertStrContains(assert_clean(LONG .. "ben,2,u2\n").warnings[1].message, "counts once")
    assert_refused(LONG .. "ben,3,u2\n", {}, "t.csv:16", "ben rates item u2 twice", "line 5")
    assert_refused(LONG .. ",3,u2\nana,1,\n", {}, "t.csv:16:1", "no coder", "t.csv:17:3", "no item")
    assert_refused(CLEAN, { layout = "long" }, "--coder", "--value")
    assert_refused(LONG, { layout = "counts", coder = "Coder" }, "long table")
    assert_refused(LONG, { coders = { "ana", "bem" } }, 'did you mean "ben"')
end

function tests.test_an_id_beside_the_item_does_not_split_the_items()
    local row = 0
    assert_clean((LONG:gsub("\n", function()
        row = row + 1
        return "," .. (row == 1 and "id" or row) .. "\n"
    end)))
end

function tests.test_several_value_columns_are_several_variables()
    local text = LONG:gsub("\n", ",x\n"):gsub("x", "tone", 1)
    local ratings = read(text, { value = { "value", "tone" } })
    local rows = ratings:agree { measure = "alpha" }
    lu.assertEquals({ rows[1].name, rows[2].name, rows[2].status }, { "Value", "tone", "no-variation" })
    lu.assertAlmostEquals(ratings:alpha({ variable = "Value" }).value, ALPHA, 1e-12)
    support.assert_fails(function()
        ratings:alpha()
    end, "2 variables", 'variable = "Value"')
end

local COUNTS = "item,poor,average,good,Total\nu1,2,0,0,2\nu2,1,1,,2\nu3,0,2,0,2\nu4,0,0,2,2\nu5,0,1,1,2\n"
    .. "u6,0,0,1,1\nu7,2,0,0,2\nTotal,5,4,4,13\n"

function tests.test_counts()
    local ratings = assert_clean(COUNTS, { layout = "counts" })
    lu.assertAlmostEquals(ratings:fleiss().value, read(CLEAN):fleiss().value, 1e-12)
    assert_clean(COUNTS:gsub("u2", "Mean"):gsub("\nTotal", "\n"), { layout = "counts" })
    assert_refused(
        COUNTS:gsub("Total,5", "Total,6"),
        { layout = "counts" },
        "t.csv:9",
        "an item or a summary"
    )
    local unused = read(COUNTS:gsub("\n", ",0\n"):gsub("Total,0", "Total,superb"), { layout = "counts" })
    lu.assertAlmostEquals(unused:brennan_prediger().Pe, 1 / 4, 1e-12)
    assert_refused(COUNTS:gsub("u2,1", "u2,1.5"), { layout = "counts" }, "t.csv:3:2", "not a count")
    assert_refused(COUNTS:gsub("u2,1", "u2,6e7"), { layout = "counts" }, "50 million")
    assert_refused(
        COUNTS:gsub("item", "nr"):gsub("u", ""):gsub("Total,5.*", ""),
        { layout = "counts" },
        '"nr" numbers'
    )
end

function tests.test_crosstabs_match_rows_to_columns_by_label()
    assert_clean(
        "ana \\ ben,1,2,3,Total\n3,0,1,1,2\n1,2,1,,3\n2,0,1,0,1\nTotal,2,3,1,6\n",
        { layout = "crosstab" }
    )
    assert_clean(",,a,b,c\n,A,2,1,0\n,B,0,1,0\n,C,0,1,1\n,,2,3,1\n", { layout = "crosstab" })
    assert_clean("2,1,0\n0,1,0\n0,1,1\n", { layout = "crosstab", no_header = true })
    assert_refused(",ben yes,ben no\nana yes,4,1\nana no,1,4\n", { layout = "crosstab" }, "same categories")
end

function tests.test_sets_however_they_are_written()
    local text = "id,a,b\n1,x|y,Y | x|x\n2,{},{}\n3,{x|y},x\n4,1|2,2.0|1\n"
    lu.assertAlmostEquals(read(text, { level = "set" }):jaccard().value, 3.5 / 4, 1e-12)
    local braced = read("id,a,b\n1,{ab|cd},cd|ab\n2,{ab},ab\n3,{ab,ab\n", { level = "set" })
    lu.assertAlmostEquals(braced:jaccard().value, 2 / 3, 1e-12)
    assert_refused(text, { level = "set", values = { "x", "y", "1" } }, "t.csv:5:2", '"2" is not among')
    assert_refused('id,a,b\n1,"x, y",x\n2,y,y\n', { level = "set" }, "t.csv:2:2", "a|b")
end

function tests.test_a_large_table_is_read_alike_on_one_thread_and_on_two()
    local body = CLEAN:gsub("^.-\n", ""):gsub("u%d,", ""):rep(20000)
    for _, threads in ipairs { 1, 2 } do
        local function run(text)
            local path = support.file("t.csv", text)
            return support.run { "ratings", path, "--measure=percent", env = "COINCIDE_THREADS=" .. threads }
        end
        support.assert_says(run("ana,ben\n" .. body).out, "140,000 items", "0.667")
        support.assert_says(run("ana,ben\n" .. body .. '1,"2\n').err, "t.csv:140002", "quote")
        lu.assertNotStrContains(run("ana,ana\n" .. body .. '1,"2\n').err, "quote")
    end
end

function tests.test_a_workbook_gives_what_its_csv_does()
    local report, path = coincide.document(), support.folder() .. "/t.xlsx"
    local rows = {}
    for item, ana, ben in CLEAN:gmatch "(u%d),(%d?),(%d)" do
        rows[#rows + 1] = { item = item, ana = tonumber(ana), ben = tonumber(ben) }
    end
    report:data("pilot", require("coincide.rows").list(rows, { "item", "ana", "ben" })):save(path)
    lu.assertAlmostEquals(coincide.ratings(path, { sheet = "pilot" }):alpha().value, ALPHA, 1e-12)
end

function tests.test_weights_from_a_file()
    local function cohen(matrix)
        return read(CLEAN):cohen { weights = support.file("w.csv", matrix) }
    end
    local linear = read(CLEAN):cohen { weights = "linear" }
    for _, matrix in ipairs { "1,.5,0\n.5,1,.5\n0,.5,1\n", ",3,1,2\n3,0,,\n1,4,0,\n2,2,2,0\n" } do
        lu.assertAlmostEquals({ cohen(matrix).value, cohen(matrix).Po }, { linear.value, linear.Po }, 1e-12)
    end
    lu.assertAlmostEquals(cohen("1,.9,.8\n.9,1,.9\n.8,.9,1\n").Po, (4 + 2 * 0.9) / 6, 1e-12)
    for matrix, words in pairs {
        ["1,0\n0,1\n"] = "weighs 2 values",
        ["1,0,0\n0,1,0\n"] = "square",
        ["1,0,0\n.5,1,0\n0,0,1\n"] = "symmetric",
        ["1,0,0\n0,2,0\n0,0,1\n"] = "diagonal",
        ["1,2,0\n2,1,0\n0,0,1\n"] = "out of range",
        ["1,x,0\n0,1,0\n0,0,1\n"] = "not a number",
        [",1,2\n2,0,1\n1,1,0\n"] = "order of the columns",
    } do
        support.assert_fails(function()
            cohen(matrix)
        end, "w.csv", words)
    end
end

return tests
