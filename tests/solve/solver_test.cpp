#include <map>
#include <sstream>

#include <boost/test/unit_test.hpp>

#include "base/random.hpp"
#include "tables/merrills/table_set.hpp"
#include "tables/oware/layer.hpp"
#include "tests/solve/solving.hpp"
#include "tests/support/sanitizers.hpp"
#include "tests/support/vectors.hpp"
#include "tools/solve/merrills/solvable.hpp"
#include "tools/solve/merrills/solvers.hpp"

namespace parlour::solve {
namespace {

namespace fs = std::filesystem;

/// The fields of `stats`, by the table's name.
std::map<std::string, std::vector<std::string>> statistics() {
    std::ostringstream out;
    test::must(print_statistics({test::small_sets()}, out));
    const std::string text = out.str();
    std::map<std::string, std::vector<std::string>> rows;
    for (const std::string_view line : split(text, '\n')) {
        const std::vector<std::string_view> fields = split(line, '\t');
        rows[std::string(fields[0])] = {fields.begin(), fields.end()};
    }
    return rows;
}

/// What `verify` finds wrong.
std::string faults_in(const fs::path& folder, std::size_t samples) {
    std::string faults;
    std::ostringstream out;
    const Result<void> verified =
        verify({folder, {2, [&faults](std::string_view line) { faults += line; }}}, {.slots = samples}, out);
    return verified ? faults : faults + verified.error().message;
}

std::map<std::string, std::string> files_in(const fs::path& folder) {
    std::map<std::string, std::string> files;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
        files[entry.path().filename()] = test::must(read_file(entry.path()));
    }
    return files;
}

bool has(const std::string& text, std::string_view part) {
    BOOST_TEST_INFO(text);
    return text.find(part) != std::string::npos;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(solver)

BOOST_AUTO_TEST_CASE(the_counts_are_the_published_ones) {
    const auto rows = statistics();
    int compared = 0;
    for (const test::VectorRow& sector : test::read_vectors("merrills-sectors.tsv")) {
        if (const auto row =
                rows.find(fmt::format("merrills/{}-{}", sector["mover_men"], sector["other_men"]));
            row != rows.end()) {
            const auto count = [&row](std::size_t field) { return std::stoll(row->second[field]); };
            BOOST_TEST(count(2) + count(3) == std::stoll(sector["wins"]));
            BOOST_TEST(count(4) == std::stoll(sector["draws"]));
            BOOST_TEST(count(5) + count(6) == std::stoll(sector["losses"]));
            ++compared;
        }
    }
    for (const test::VectorRow& layer : test::read_vectors("oware-layers.tsv")) {
        if (const auto row = rows.find(fmt::format("oware/{}-{}", layer["variant"], layer["seeds"]));
            row != rows.end()) {
            BOOST_TEST(row->second[3] == layer["net_gain:boards"]);
            ++compared;
        }
    }
    BOOST_TEST(compared == 6 + 2 * 12);
}

BOOST_AUTO_TEST_CASE(the_small_sets_agree_with_their_own_moves) {
    BOOST_TEST(faults_in(test::small_sets(), 100) == "");
}

BOOST_AUTO_TEST_CASE(placing_tables_agree_with_their_own_moves) {
    const test::Scratch folder;
    fs::copy(test::small_sets(), folder.path(), fs::copy_options::recursive);
    std::vector<Inspector> solved;
    const std::vector<Inspector> inspectors = merrills::solvable_game().inspectors(folder.path()).front();
    const merrills::TableSet set;
    const std::vector<merrills::Sector> sectors = set.sectors();
    for (std::size_t index = 0; index < sectors.size(); ++index) {
        const merrills::Sector sector = sectors[index];
        if (sector.is_placing() && sector.mover + sector.opponent + sector.in_hand <= 8) {
            test::must(merrills::solve_placing(sector, {set, {folder.path(), {.threads = 2}}}));
            solved.push_back(inspectors[index]);
        }
    }
    BOOST_TEST(solved.size() > 30U);
    tables::BlockCache cache;
    const tables::Tablebase tablebase(folder.path(), set.catalogue(), cache);
    Random random(1);
    for (const Inspector& inspector : solved) {
        for (int sample = 0; sample < test::sample_size(2000); ++sample) {
            if (const std::size_t slot = random.below(inspector.slots); inspector.holds(slot)) {
                BOOST_REQUIRE_EQUAL(inspector.check(tablebase, slot).value_or(""), "");
            }
        }
    }
}

BOOST_AUTO_TEST_CASE(verify_finds_a_wrong_value_in_a_sound_file_and_a_gap) {
    for (const auto& [command, spec] :
         {std::pair{"oware --seeds 5", oware::Layer{oware::Variant::abapa, 5}.spec()},
          {"merrills --men 6", merrills::TableSet().spec({3, 3})}}) {
        const test::Scratch folder;
        test::solve_into(folder.path(), command);
        const Workspace workspace{folder.path()};
        const Pages pages = test::must(workspace.load(spec));
        pages.as<std::uint8_t>()[1234] ^= 1;
        test::must(workspace.save(spec, pages));
        BOOST_TEST(has(faults_in(folder.path(), 1000), ", and its moves say "));
    }
    const test::Scratch folder;
    BOOST_TEST(has(faults_in(folder.path(), 1), "there are no tables in"));
    test::solve_into(folder.path(), "oware --seeds 3");
    fs::remove(folder.path() / "oware/abapa-2.table");
    BOOST_TEST(has(faults_in(folder.path(), 1), "abapa-2.table is missing"));
}

BOOST_AUTO_TEST_CASE(a_broken_solve_goes_on_to_the_same_bytes_on_any_number_of_threads) {
    const test::Scratch folder;
    test::solve_into(folder.path(), "merrills --men 7 --threads 1");
    fs::remove(folder.path() / "merrills/4-3.table");
    fs::resize_file(folder.path() / "merrills/3-3.table", 1000);
    folder.write("merrills/.parlour-1-0.tmp", "half a table");
    BOOST_TEST(has(test::solve_into(folder.path(), "merrills --men 8 --threads 3"),
                   "3-3.table is cut short, and will be made again"));
    BOOST_TEST((files_in(folder.path() / "merrills") == files_in(test::small_sets() / "merrills")));
    BOOST_TEST(has(test::solve_into(folder.path(), "merrills --men 8"), "already has these tables"));
}

BOOST_AUTO_TEST_CASE(a_file_that_is_no_table_is_moved_aside_and_a_damaged_table_is_replaced) {
    const test::Scratch folder;
    test::solve_into(folder.path(), "oware --seeds 2");
    folder.write("oware/abapa-1.table", "my notes");
    fs::resize_file(folder.path() / "oware/abapa-2.table", 70);
    BOOST_TEST(has(test::solve_into(folder.path(), "oware --seeds 2"), "abapa-1.table is kept as "));
    const auto files = files_in(folder.path() / "oware");
    BOOST_TEST(files.size() == 4U);
    BOOST_TEST(files.at("abapa-1.table.old") == "my notes");
    BOOST_TEST(faults_in(folder.path(), 1) == "");
}

BOOST_AUTO_TEST_CASE(a_set_that_does_not_fit_is_refused_before_any_work) {
    const test::Scratch folder;
    const std::string said = test::solve_into(folder.path(), "merrills --all --memory 0.5");
    BOOST_TEST(said.starts_with("This takes about "));
    BOOST_TEST(has(said, "--memory allows only 500 MB"));
    BOOST_TEST(fs::is_empty(folder.path() / "merrills"));
}

BOOST_AUTO_TEST_CASE(bad_commands_are_named) {
    for (const auto& [line, message] :
         {std::pair{"", "say one of merrills, oware, verify, stats"},
          {"dominoes", "say one of merrills, oware, verify, stats, not 'dominoes'"},
          {"merrills --seeds 4", "--seeds does not apply to merrills"},
          {"merrills --men 5", "--men takes a whole number from 6 to 18, not '5'"},
          {"merrills --men 8 --all", "give --men or --all, not both"},
          {"merrills --variant six --men 13", "--men takes a whole number from 6 to 12, not '13'"},
          {"merrills --variant lasker --all", "lasker has tables only for the moving phase; give --men"},
          {"merrills --rule quiet_limit=251",
           "tables need a quiet_limit of at most 250, since a distance has one byte"},
          {"merrills --variant morabaraba --rule from_mills=never",
           "morabaraba has no tables with from_mills=never, since a step that takes nothing could then bar "
           "the next"},
          {"oware --rule cycle=nobody", "Oware has no tables for cycle=nobody"},
          {"verify --rule flying=no", "--rule does not apply to verify"},
          {"oware --all", "all of Oware is too large; give --seeds"},
          {"stats --samples 3", "--samples does not apply to stats"},
          {"verify --seed 1 --seed 2", "--seed is given twice"}}) {
        BOOST_TEST(test::request_of(line).error().message == message);
    }
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace parlour::solve
