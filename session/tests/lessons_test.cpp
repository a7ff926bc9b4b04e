// Every lesson that the lab lists, against the [lesson.proof] table of its file; then the parts that they share.
#include <algorithm>
#include <cmath>
#include <random>
#include <regex>

#include "subpixel/core/keys.hpp"
#include "subpixel/core/text.hpp"
#include "subpixel/session/lesson_list.hpp"
#include "subpixel/session/lesson_tutor.hpp"
#include "subpixel/session/readout.hpp"
#include "subpixel/testing/support.hpp"

namespace subpixel {
namespace {
using namespace testing;

const Path lessons_folder = "examples/lessons";

Lesson lesson_named(const std::string& name) { return load_lesson(lessons_folder / (name + ".toml")); }

std::vector<std::string> listed_lessons() {
    std::vector<std::string> names;
    for (const LessonList::Topic& topic : load_lesson_list(lessons_folder).topics) {
        for (const LessonList::Entry& lesson : topic.lessons) names.push_back(lesson.name());
    }
    return names;
}

Session at_end(const Lesson& lesson, const std::vector<Input>& inputs) {
    Session session(lesson.scenario, inputs);
    session.seek(session.length());
    return session;
}

std::shared_ptr<const Engine> under_stock_rules(const Engine& engine) {
    return engine.with_rules(RuleSet(engine.rules().game()));
}

/// All that a lesson says.
std::string prose_in(const Lesson& lesson) {
    std::string prose = lesson.title;
    const auto add = [&](const std::string& words) { prose += '\n' + words; };
    for (const std::string& words : {lesson.summary, lesson.text, lesson.success, lesson.differs, lesson.own_label})
        add(words);
    for (const Lesson::Task& task : lesson.tasks) add(task.words);
    for (const Lesson::Miss& miss : lesson.misses) add(miss.words);
    for (const Lesson::Companion& companion : lesson.companions) add(companion.label);
    return prose;
}

/// The stretch of a run that a fact speaks of.
struct Stretch {
    double frames = 0;
    Snapshot last;
};

Stretch stretch_of(const Node& fact, const Engine& engine, std::span<const Input> inputs) {
    const Node* to = fact.find("to");
    const Node* from = fact.find("from");
    if (to == nullptr) return {0, engine.start()};
    std::optional<std::size_t> began;
    if (from == nullptr) began = 0;
    std::optional<Stretch> found;
    replay(engine, inputs, [&](const Moment& moment) {
        if (!began) {
            if (Trigger(engine.game(), *from).holds(moment)) began = moment.frame;
        } else if (!found && Trigger(engine.game(), *to).holds(moment)) {
            found = {static_cast<double>(moment.frame - *began), final_state(engine, inputs.first(moment.frame))};
        }
    });
    if (!found) fact.fail("the run never gets there");
    return *found;
}

double greatest_height(const Scenario& scenario, std::span<const Input> inputs) {
    const double start = scenario.stage->focus(scenario.engine->start().data())->y;
    double height = 0;
    replay(*scenario.engine, inputs,
           [&](const Moment& moment) { height = std::max(height, start - scenario.stage->focus(moment.state)->y); });
    return height;
}

/// What the model gives for the number in a fact's `says`.
double measured(const Node& fact, const Lesson& lesson) {
    const auto is_on = [&](std::string_view key) { return fact.value_or(key, on_off, 0) != 0; };
    const Node* file = fact.find("scenario");
    Scenario scenario =
        varied(file != nullptr ? load_scenario(beside(lesson.scenario.path, file->text())) : lesson.scenario, fact);
    if (is_on("stock")) scenario.engine = under_stock_rules(*scenario.engine);
    const Engine& engine = *scenario.engine;
    const Node* keys = fact.find("keys");
    const std::vector<Input> inputs = keys != nullptr ? parse_keys(keys->text()) : lesson.demonstration;
    const auto size_of = [](Value value, const Domain& domain) {
        return std::abs(static_cast<double>(value)) / parts_in_whole(domain.unit);
    };

    if (const Node* measure = fact.find("measure")) {
        return measure->text() == "rate" ? engine.game().steps_per_second() : greatest_height(scenario, inputs);
    }
    if (const Node* name = fact.find("rule")) {
        return size_of(engine.rules().get(name->text()), engine.game().rule(name->text()).domain);
    }
    const Stretch stretch = stretch_of(fact, engine, inputs);
    if (const Node* name = fact.find("field")) {
        const Field& field = engine.game().field(name->text());
        return size_of(field.access.get(stretch.last.data()), field.domain);
    }
    if (is_on("minus_demonstration")) return stretch.frames - stretch_of(fact, engine, lesson.demonstration).frames;
    return stretch.frames / (fact.find("says")->text().ends_with("seconds") ? engine.game().steps_per_second() : 1);
}

class EveryLesson : public ::testing::TestWithParam<std::string> {
protected:
    [[nodiscard]] Verdict verdict_of(std::span<const Input> inputs) const {
        return judge_try(lesson, *lesson.scenario.engine, inputs).verdict;
    }

    /// How many lengths the demonstration's steps from `first` up to `end` can have, around the one that they do.
    [[nodiscard]] int lengths_that_work(std::size_t first, std::size_t end) const {
        constexpr int plenty = 12;
        int count = 1;
        for (const int change : {-1, 1}) {
            std::vector<Input> inputs = lesson.demonstration;
            inputs.insert(inputs.end(), 60, inputs.back());
            const auto at = static_cast<std::ptrdiff_t>(first);
            for (auto length = static_cast<int>(end - first) + change; length > 0 && count < plenty; length += change) {
                change < 0 ? inputs.erase(inputs.begin() + at)
                           : inputs.insert(inputs.begin() + at, Input(inputs[first]));
                if (verdict_of(inputs) != Verdict::success) break;
                ++count;
            }
        }
        return count;
    }

    Lesson lesson = lesson_named(GetParam());
    Node proof = Node::load(lesson.scenario.path).at("lesson", "").at("proof", "[lesson.proof]");
};

TEST_P(EveryLesson, IsDoneByItsDemonstrationAndNotByIdlingOrANearMiss) {
    Tutor tutor(lesson);
    EXPECT_EQ(tutor.judge(at_end(lesson, lesson.demonstration)).headline, "You did it!");
    EXPECT_EQ(verdict_of(std::vector<Input>(longest_try)), Verdict::failure);

    const Judgement near = tutor.judge(at_end(lesson, parse_keys(proof.at("near_miss", "").text())));
    EXPECT_EQ(near.verdict, Verdict::failure);
    EXPECT_EQ(near.headline, proof.at("advice", "").text()) << near.detail;
    if (proof.value_or("stock_misses", on_off, 0) != 0) {
        EXPECT_EQ(judge_try(lesson, *under_stock_rules(*lesson.scenario.engine), lesson.demonstration).verdict,
                  Verdict::failure);
    }
}

TEST_P(EveryLesson, SaysNoNumberThatTheModelDoesNot) {
    const std::string prose = prose_in(lesson);
    std::string unchecked = std::regex_replace(prose, std::regex("Sonic [23]|1993"), "");
    const auto tick_off = [&](const std::string& phrase) {
        EXPECT_TRUE(contains(prose, phrase));
        for (std::size_t at = 0; (at = unchecked.find(phrase, at)) != std::string::npos; at += phrase.size()) {
            const bool is_tail = at > 0 && std::isdigit(unchecked[at - 1]) != 0;
            if (!is_tail) unchecked.replace(at, phrase.size(), phrase.size(), '_');
        }
    };
    const std::regex number("[0-9]+(\\.[0-9]+)?");
    const Node none = Node::of_list({});
    for (const Node& fact : (proof.find("facts") != nullptr ? *proof.find("facts") : none).items()) {
        const std::string& says = fact.at("says", "").text();
        std::smatch found;
        ASSERT_TRUE(std::regex_search(says, found, number)) << says;
        const double last_place = std::pow(10, -std::max<double>(0, static_cast<double>(found.length(1)) - 1));
        EXPECT_NEAR(measured(fact, lesson), std::stod(found.str()), last_place / 2) << says;
        fact.reject_unknown_keys();
        tick_off(says);
    }
    if (const Node* phrase = proof.find("not_claimed")) tick_off(phrase->text());
    EXPECT_FALSE(std::regex_search(unchecked, number)) << unchecked;
}

TEST_P(EveryLesson, AsksNoMoreThanTwoThumbsCanDo) {
    constexpr double shortest_window_seconds = 0.2;
    const Engine& engine = *lesson.scenario.engine;
    const std::span<const Input> inputs = lesson.demonstration;
    const std::size_t won_at = judge_try(lesson, engine, inputs).frame;
    for (std::size_t first = 0, end = 1; end < won_at; ++end) {
        const Pad pad = inputs[end].pads[0];
        EXPECT_LE(std::popcount((pad & button::directions).bits), 1);
        EXPECT_LE(std::popcount(pad.without(button::directions).bits), 1);
        if (inputs[end] == inputs[first]) continue;
        const double speed = lesson.tasks[judge_try(lesson, engine, inputs.first(end)).tasks_done].speed;
        EXPECT_GE(lengths_that_work(first, end) / (speed * engine.game().steps_per_second()), shortest_window_seconds)
            << "for the change of buttons after frame " << end;
        first = end;
    }
}

INSTANTIATE_TEST_SUITE_P(Listed, EveryLesson, ::testing::ValuesIn(listed_lessons()),
                         [](const auto& lesson) { return plain_name(lesson.param); });

TEST(LessonList, HasEveryFileOfItsFolderAndSoDoesTheManual) {
    const LessonList list = load_lesson_list(lessons_folder);
    const std::string manual = contents_of("docs/lessons.md");
    for (const auto& file : std::filesystem::directory_iterator(lessons_folder)) {
        const std::string name = file.path().stem().string();
        if (name == "index") continue;
        EXPECT_EQ(list.find(name).name(), name);
        EXPECT_TRUE(contains(manual, '`' + name + '`'));
    }
    for (const LessonList::Entry& game : list.free_play) EXPECT_FALSE(is_lesson(load_scenario(game.path).path));
    EXPECT_EQ(list.after(list.topics[0].lessons.back().path), list.topics[1].lessons.data());
    EXPECT_EQ(list.after(list.topics.back().lessons.back().path), nullptr);
    EXPECT_TRUE(contains(error_of([&] { static_cast<void>(list.find("nes-sewr")); }), "nes-sewer"));
}

TEST(Mistiming, IsTheDistanceToTheWindowWhereverThePressFalls) {
    const Lesson lesson = lesson_named("spindash-straight-up");
    std::mt19937 random(1);
    for (int trial = 0; trial < 40; ++trial) {
        const int late_by = 1 + static_cast<int>(random() % 15);
        const std::string keys = "D*" + std::to_string(2 + random() % 30) + " DA D*" +
                                 std::to_string(1 + random() % 30) + " .*" + std::to_string(1 + late_by) + " A*" +
                                 std::to_string(1 + random() % 9);
        const std::optional<Mistiming> found = find_mistiming(lesson, *lesson.scenario.engine, parse_keys(keys));
        ASSERT_TRUE(found) << keys;
        EXPECT_EQ(found->late_by, late_by) << keys;
        EXPECT_TRUE(found->press && found->button == button::a) << keys;
    }
}

TEST(Mistiming, FollowsTheRules) {
    const Lesson lesson = lesson_named("drop-dash-charge");
    Tutor tutor(lesson);
    Session session = at_end(lesson, parse_keys("A*20 .*24 A*30"));
    EXPECT_EQ(tutor.judge(session).detail, "He landed without a full charge. Press A 2 frames sooner.");
    RuleSet rules = session.rules();
    rules.set("drop_dash_frames", 25);
    session.set_rules(rules);
    EXPECT_EQ(tutor.judge(session).headline, "7 frames late");
}

/// A lesson played as the lab plays it, a displayed frame at a time.
struct Pupil {
    explicit Pupil(const std::string& name) : tutor(lesson_named(name)), session(tutor.lesson().scenario) {
        tutor.begin(session, transport);
    }

    void hold(Pad pad, int displayed_frames) {
        transport.buttons.hold({pad});
        for (int frame = 0; frame < displayed_frames; ++frame) {
            tutor.follow(session, transport);
            transport.advance(session, 1.0 / 60);
        }
    }

    Tutor tutor;
    Session session;
    Transport transport;
};

TEST(Tutor, SlowsDownForATaskEndsTheTryAndStartsTheNextOnAPress) {
    Pupil pupil("puyo-motion-cancel");
    EXPECT_EQ(pupil.transport.speed, 0.25);
    pupil.hold(button::down, 600);
    EXPECT_EQ(pupil.transport.speed, 0.05);
    EXPECT_EQ(pupil.transport.mode(), Transport::Mode::ready);
    const Judgement missed = pupil.tutor.judge(pupil.session);
    EXPECT_EQ(missed.verdict, Verdict::failure);
    EXPECT_LT(pupil.session.length(), missed.frame + 10);

    pupil.hold({}, 1);
    pupil.hold(button::down, 8);
    EXPECT_EQ(to_keys(pupil.session.inputs()), "D*2");
    EXPECT_EQ(pupil.transport.speed, 0.25);
    pupil.transport.speed = 1;
    pupil.hold(button::down, 14);
    EXPECT_EQ(pupil.transport.speed, 1);
}

TEST(Tutor, TakesNoCreditForTheDemonstration) {
    Pupil pupil("puyo-soft-drop");
    pupil.tutor.demonstrate(pupil.session, pupil.transport);
    pupil.hold({}, 400);
    EXPECT_EQ(pupil.tutor.judge(pupil.session).headline, "That is how it is done");
    EXPECT_FALSE(pupil.session.unsaved());
    pupil.hold(button::down, 400);
    EXPECT_EQ(pupil.tutor.judge(pupil.session).headline, "You did it!");
}

/// The figures of all that is explained when the keys, or else the demonstration, have been played.
std::string figures_of(const std::string& name, std::string_view keys = {}) {
    Pupil pupil(name);
    const Lesson& lesson = pupil.tutor.lesson();
    pupil.session.splice(0, 0, keys.empty() ? lesson.demonstration : parse_keys(keys));
    pupil.session.seek(pupil.session.length());
    std::string figures;
    for (const Explanation& explanation : explain_latest(lesson, pupil.session)) {
        for (const Working& working : explanation.workings) figures += working.figures + "; ";
    }
    return figures;
}

TEST(Explanation, GivesTheSumThatFired) {
    EXPECT_EQ(figures_of("drop-dash-charge", "A*30"), "");
    EXPECT_EQ(figures_of("drop-dash-forwards"), "8 + 6.01 ÷ 4 = 9.5; ");
    EXPECT_EQ(figures_of("drop-dash-backwards"), "8 + nothing = 8; ");
    EXPECT_TRUE(std::regex_match(figures_of("drop-dash-slope"), std::regex("8 - [0-9.]+ ÷ 2 = [0-7][0-9.]*; ")));
    EXPECT_TRUE(contains(figures_of("drop-dash-super", "R*60 RA*20 R*6 RA*60"), ", limited to 13"));
    EXPECT_EQ(figures_of("drop-dash-sonic-2"), "8 + 0 ÷ 4 = 8; ");
}

TEST(Explanation, EndsOnTheSpeedThatTheStepGave) {
    const Lesson lesson = lesson_named("drop-dash-slope");
    const Field& speed = lesson.scenario.game().field("ground_speed");
    std::mt19937 random(2);
    for (int trial = 0; trial < 40; ++trial) {
        std::vector<Input> inputs;
        while (inputs.size() < 90) {
            const Pad steer = std::array{Pad{}, button::left, button::right}.at(random() % 3);
            inputs.insert(inputs.end(), 1 + random() % 30, button::a | steer);
        }
        const Session session = at_end(lesson, inputs);
        const Explanation launch = explain_latest(lesson, session).at(0);
        const std::string& sum = launch.workings.at(0).figures;
        const Value actual = speed.access.get(session.between(launch.frame, launch.frame).played.state(launch.frame));
        EXPECT_NEAR(std::stod(sum.substr(sum.rfind(' '))), std::abs(actual) / 65536.0, 0.0051) << to_keys(inputs);
    }
}

TEST(Explanation, GoesThroughASpindashsReleaseForThePlayerAndTheGhost) {
    EXPECT_EQ(figures_of("spindash-fix", "D*2 DA D .*5"),
              "ground speed -8, x speed 0; ground speed 0, x speed 0; x 1976; "
              "ground speed -8, x speed -8; ground speed -8, x speed -8; x 1976; ");
    EXPECT_EQ(figures_of("spindash-straight-up"), "ground speed 8, x speed 0; ground speed 8, x speed 8; ");
}

TEST(Companions, KeepLevelInRealTimeFromTheLatestJump) {
    const Lesson gravity = lesson_named("nes-gravity");
    Tutor tutor(gravity);
    const Session session = at_end(gravity, parse_keys(".*3 A*10 .*2"));
    const std::vector<ShownRun> runs = tutor.runs(session);
    EXPECT_EQ(to_keys(runs.at(1).session->inputs()), ".*6 A*20 .*4");
    const draw::LineChart chart = height_chart(gravity, runs);
    for (const draw::Series& series : chart.series) EXPECT_NEAR(series.points.back().x, 0.4, 0.001) << series.name;

    const Lesson heights = lesson_named("nes-three-heights");
    Tutor other(heights);
    const Session twice = at_end(heights, parse_keys("A .*40 A*5"));
    const std::vector<ShownRun> jumps = other.runs(twice);
    EXPECT_EQ(table_column(*heights.table, jumps.at(0)), table_column(*heights.table, jumps.at(2)));
    EXPECT_EQ(table_column(*heights.table, jumps.at(1)).at(4), -624 / 256.0);
}

TEST(LessonFile, IsRefusedWithItsLineAndTheCure) {
    const std::string good =
        "game = \"rescue-rangers\"\n[lesson]\ntitle = \"Hop\"\ntext = \"Jump.\"\ndemonstration = \"A*50\"\n"
        "values = { y_vel = \"Speed\" }\n[[lesson.task]]\nsay = \"Land.\"\nwhen = \"landed\"\n";
    Scratch scratch;
    const auto error_with = [&](const std::string& part, const std::string& other) {
        std::string text = good;
        text.replace(text.find(part), part.size(), other);
        return error_of([&] { load_lesson(scratch.write("hop.toml", text)); });
    };
    EXPECT_EQ(error_with("game", "\xEF\xBB\xBF\r\nGame"), "no error");
    EXPECT_TRUE(contains(error_with("landed", "lnded"), "hop.toml:9: unknown event 'lnded'"));
    EXPECT_TRUE(contains(error_with("landed", "airborne"), "is a field, so compare it"));
    EXPECT_TRUE(contains(error_with("\"landed\"", "[]"), "when needs a test"));
    EXPECT_TRUE(contains(error_with("y_vel", "y_vl"), "hop.toml:6: unknown rescue-rangers field"));
    EXPECT_TRUE(contains(error_with("values", "valus"), "hop.toml:6: unknown [lesson] key 'valus'"));
    EXPECT_TRUE(contains(error_with("A*50", "A*5"), "hop.toml:5: the demonstration ends on frame 5 with task 1"));
    EXPECT_TRUE(contains(error_with("A*50", "A*9000"), "at most 7200 steps"));
    EXPECT_TRUE(contains(error_with("title = \"Hop\"\n", ""), "needs 'title'"));
}
}  // namespace
}  // namespace subpixel
