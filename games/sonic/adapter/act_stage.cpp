#include "act_stage.hpp"

#include <fmt/format.h>

#include "art.hpp"
#include "object_art.hpp"
#include "stage.hpp"
#include "subpixel/sonic/act.hpp"

namespace subpixel::sonic {
namespace {
namespace palette = draw::palette;
using act::Role;

draw::Point middle_of(const Rect& rect) { return {(rect.left + rect.right) / 2.0, (rect.top + rect.bottom) / 2.0}; }

void draw_monitor(draw::Picture& picture, const Rect& rect, int item) {
    static constexpr std::array<std::string_view, 8> labels{"!", "1", "1", "!", "10", ">>", "O", "*"};
    picture.emplace_back(draw::Rect{box_of(rect), {palette::panel, palette::faint_ink, 2}, 3});
    picture.emplace_back(
        draw::Text{middle_of(rect), std::string(labels[item % 8]), palette::yellow, 13, draw::Align::centre});
}

Direction points_of(const act::Sighting& spikes) {
    if (spikes.flip_y) return Direction::down;
    return spikes.subtype < 0x40 ? Direction::up : spikes.flip_x ? Direction::left : Direction::right;
}

/// Springs are left to the level, whose terrain has them.
void draw_outline(draw::Picture& picture, const act::Sighting& object, const act::Outline& outline) {
    const draw::Box box = box_of(outline.box);
    switch (outline.role) {
        case Role::solid:
            return draw_object(picture, plain::Kind::box, outline.box);
        case Role::platform:
            return draw_object(picture, plain::Kind::platform, outline.box);
        case Role::spikes:
            return draw_object(picture, plain::Kind::spikes, outline.box, points_of(object));
        case Role::enemy:
            return draw_object(picture, plain::Kind::enemy, outline.box);
        case Role::hazard:
            return draw_object(picture, plain::Kind::hazard, outline.box);
        case Role::ring:
            return draw_object(picture, plain::Kind::ring, outline.box);
        case Role::monitor:
            return draw_monitor(picture, outline.box, object.subtype);
        case Role::bubble:
            picture.emplace_back(draw::Ellipse{
                middle_of(outline.box), box.width / 2, box.height / 2, {palette::blue.faded(0.2), palette::blue}});
            return;
        case Role::scenery:
            picture.emplace_back(
                draw::Rect{box, {palette::faint_ink.faded(0.35)}, std::min(box.width, box.height) / 3});
            return;
        case Role::marker:
        case Role::left_out: {
            const draw::Colour colour = outline.role == Role::marker ? palette::green : palette::purple;
            picture.emplace_back(draw::Rect{box, {colour.faded(0.15), colour}});
            picture.emplace_back(draw::Text{
                {middle_of(outline.box).x, box.y - 6}, std::string(object.name), colour, 8, draw::Align::centre});
            return;
        }
        default:
            return;
    }
}

class ActStage final : public Stage {
public:
    ActStage(std::shared_ptr<const Stage> level, std::shared_ptr<const Engine> act)
        : level_(std::move(level)), act_(std::move(act)) {}

    [[nodiscard]] draw::Box extent() const override { return level_->extent(); }
    void draw_level(draw::Picture& picture, draw::Box view, Look look) const override {
        level_->draw_level(picture, view, look);
    }
    [[nodiscard]] std::optional<draw::Art> art(draw::Box view) const override { return level_->art(view); }
    [[nodiscard]] std::vector<LayerChoice> layers() const override { return level_->layers(); }
    [[nodiscard]] std::optional<draw::Point> focus(const void* state) const override { return level_->focus(state); }
    [[nodiscard]] std::size_t objects_left_out() const override { return level_->objects_left_out() + omitted_; }

    void draw_state(draw::Picture& picture, draw::Box view, const Engine& engine, const void* state,
                    Look look) const override {
        if (!look.ghost) draw_scene(picture, view, engine, state, look);
        level_->draw_state(picture, view, engine, state, look);
    }

    [[nodiscard]] std::optional<std::string> caution(const void* state) const override {
        if (near_left_out_.access.get(state) == 0) return level_->caution(state);
        const act::Scene scene = act::scene_of(*act_, state);
        if (!scene.near_left_out) return level_->caution(state);
        const act::Sighting& object = scene.objects[*scene.near_left_out];
        if (object.name == "checkpoint")
            return "he touches a checkpoint's stars, where the game would leave for a special stage";
        return fmt::format("he comes within reach of {} at ({}, {}), which is not modelled", object.name, object.x,
                           object.y);
    }

    [[nodiscard]] std::optional<std::string> nearest_object(const void* state) const override {
        constexpr double nearby = 96;
        const draw::Point centre = *focus(state);
        const act::Scene scene = act::scene_of(*act_, state);
        const act::Sighting* nearest = scene.near_left_out ? &scene.objects[*scene.near_left_out] : nullptr;
        double least = nearest != nullptr ? 1 : nearby;
        for (const act::Sighting& object : scene.objects) {
            for (const auto& [role, box] : object.outlines) {
                const double distance = std::hypot(std::max({box.left - centre.x, centre.x - box.right, 0.0}),
                                                   std::max({box.top - centre.y, centre.y - box.bottom, 0.0}));
                if (role == Role::scenery || distance >= least) continue;
                nearest = &object;
                least = distance;
            }
        }
        if (nearest == nullptr) return {};
        return fmt::format("{} at ({}, {})", nearest->name, nearest->x, nearest->y);
    }

private:
    static void draw_scene(draw::Picture& picture, draw::Box view, const Engine& engine, const void* state, Look look) {
        constexpr int ring_radius = 8;
        const act::Scene scene = act::scene_of(engine, state);
        // A view of a whole act shows only what is loaded round the camera, as for the objects.
        const Rect area =
            is_close(view)
                ? Rect{static_cast<int>(view.x) - ring_radius, static_cast<int>(view.y) - ring_radius,
                       static_cast<int>(view.right()) + ring_radius, static_cast<int>(view.bottom()) + ring_radius}
                : Rect{scene.view.left - 128, INT16_MIN, scene.view.right + 320, INT16_MAX};
        for (const auto [x, y] : act::rings_in(engine, state, area)) {
            draw_object(picture, plain::Kind::ring,
                        {x - ring_radius, y - ring_radius, x + ring_radius, y + ring_radius});
        }
        for (const act::Sighting& object : scene.objects) {
            if (object.y < view.y - 256 || object.y > view.bottom() + 256) continue;
            for (const act::Outline& outline : object.outlines) draw_outline(picture, object, outline);
            if (object.touch_box && look.shows(overlay::hitbox)) {
                picture.emplace_back(draw::Rect{box_of(*object.touch_box), {{}, palette::red}});
            }
        }
        if (scene.sidekick) {
            const auto& world = *static_cast<const World*>(engine.world());
            draw_player(picture, figure_of(*scene.sidekick, engine.rules().as<genesis::Rules>(), world), look);
        }
        if (look.shows(overlay::bounds)) picture.emplace_back(draw::Rect{box_of(scene.view), {{}, palette::faint_ink}});
    }

    std::shared_ptr<const Stage> level_;
    std::shared_ptr<const Engine> act_;
    const Field& near_left_out_ = act_->game().field("near_left_out");
    std::size_t omitted_ = act::omissions(*act_).size();
};
}  // namespace

std::shared_ptr<const Stage> make_act_stage(std::shared_ptr<const Stage> level, std::shared_ptr<const Engine> act) {
    return std::make_shared<ActStage>(std::move(level), std::move(act));
}
}  // namespace subpixel::sonic
