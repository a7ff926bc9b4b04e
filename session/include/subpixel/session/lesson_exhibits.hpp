#pragma once
#include <string>
#include <vector>

#include "subpixel/draw/chart.hpp"
#include "subpixel/session/lesson.hpp"
#include "subpixel/session/scene.hpp"

// What a lesson shows of the player's run at its playhead.
namespace subpixel {
/// The player's run, or one beside it.
struct ShownRun {
    std::string_view label;
    const Session* session = nullptr;
    std::size_t origin = 0;  ///< The frame from which the table and the chart count.
};

/// Keeps a lesson's other runs level with the player's in real time, whatever the rates of their games.
class Companions {
public:
    explicit Companions(const Lesson& lesson);

    /// The player's run first. They stay good until the next call.
    std::vector<ShownRun> level_with(const Lesson& lesson, const Session& player);

private:
    std::vector<Session> sessions_;
};

/// One run's scene on a stage that may be too narrow for the console's screen.
Scene compose_narrow_scene(const Lesson& lesson, const Session& session, Framing framing);

struct Explanation {
    std::string title;
    bool of_ghost = false;
    std::size_t frame = 0;
    std::vector<Working> workings;
};

/// The latest step with each event that the lesson explains, for the player and, if its figures differ, for the
/// lesson's ghost.
std::vector<Explanation> explain_latest(const Lesson& lesson, const Session& session);

/// The lesson's table for one run: the field after each step so far, in pixels if it is a length or a speed.
std::vector<double> table_column(const Lesson::Table& table, const ShownRun& run);

/// Each run's height above its origin, against seconds.
draw::LineChart height_chart(const Lesson& lesson, std::span<const ShownRun> runs);
}  // namespace subpixel
