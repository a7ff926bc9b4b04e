#include "stage.hpp"

#include <fmt/format.h>

#include <mutex>

#include "art.hpp"
#include "levels/layer_advice.hpp"
#include "map_art.hpp"
#include "object_art.hpp"
#include "subpixel/sonic/games.hpp"
#include "workings.hpp"

namespace subpixel::sonic {
namespace {
template <class State, class Rules>
class SonicStage final : public Stage {
public:
    SonicStage(std::shared_ptr<const ImportedLevel> level, World world, std::vector<LeftOut> left_out)
        : level_(std::move(level)), world_(std::move(world)), left_out_(std::move(left_out)) {
        std::stable_sort(left_out_.begin(), left_out_.end(),
                         [](const LeftOut& a, const LeftOut& b) { return a.x < b.x; });
    }

    /// The level as its files bound it, which a scenario's own bounds may lie anywhere within.
    [[nodiscard]] draw::Box extent() const override {
        const World& whole = level_->world;
        const Terrain& terrain = *whole.terrain;
        const int left = terrain.first_column() * tile_size;
        const int top = terrain.first_row() * tile_size;
        const int width = std::clamp(whole.right - left, tile_size, terrain.columns() * tile_size);
        const int height = std::clamp(whole.bottom - top, tile_size, terrain.rows() * tile_size);
        return {1.0 * left, 1.0 * top, 1.0 * width, 1.0 * height};
    }

    void draw_level(draw::Picture& picture, draw::Box view, Look look) const override {
        if (!look.over_art) {
            draw_sky(picture, view);
            draw_terrain(picture, view, *world_.terrain);
        } else if (look.shows(overlay::collision)) {
            draw_collision(picture, view, *world_.terrain);
        }
        draw_springs(picture, view, *world_.terrain);
        if (world_.water_y) draw_water(picture, view, *world_.water_y);
        draw_level_overlays(picture, view, *world_.terrain, look);
    }

    void draw_state(draw::Picture& picture, draw::Box view, const Engine& engine, const void* state,
                    Look look) const override {
        if (!look.ghost) draw_plain_objects(picture, view, engine, state);
        const Figure figure = figure_of(*static_cast<const State*>(state), engine.rules().as<Rules>(), world_);
        draw_player(picture, figure, look);
        if (!look.ghost) draw_player_overlays(picture, view, figure, world_, look);
    }

    [[nodiscard]] std::optional<draw::Art> art(draw::Box view) const override {
        if (!level_->tiled) return {};
        // Only the lab asks, so other jobs never wait for the images.
        std::call_once(art_is_read_, [&] { art_.emplace(*level_->tiled); });
        return art_->in_view(view);
    }

    [[nodiscard]] std::vector<LayerChoice> layers() const override {
        if (level_->tiled) std::call_once(layers_are_listed_, [&] { layers_ = layer_choices(*level_->tiled); });
        return layers_;
    }

    [[nodiscard]] std::optional<draw::Point> focus(const void* state) const override {
        return centre_of(*static_cast<const State*>(state));
    }

    [[nodiscard]] std::optional<std::string> caution(const void* state) const override {
        const auto& player = *static_cast<const State*>(state);
        if (player.zipping)
            return "he zips through solid ground, as the game allows; --avoid \"zipping == true\" rules that out";
        const LeftOut* object = object_near(centre_of(player));
        if (object == nullptr) return {};
        return fmt::format("he passes near {} at ({}, {}), which is not modelled", object->name, object->x, object->y);
    }

    [[nodiscard]] std::optional<std::string> nearest_object(const void* state) const override {
        const draw::Point centre = *focus(state);
        std::optional<std::string> nearest;
        double least = 2 * nearby;
        // Its distance is that of its edge.
        const auto consider = [&](const LeftOut& object, int width, int height) {
            const double distance = std::hypot(std::max(std::abs(object.x - centre.x) - width / 2.0, 0.0),
                                               std::max(std::abs(object.y - centre.y) - height / 2.0, 0.0));
            if (distance < least) nearest = fmt::format("{} at ({}, {})", object.name, object.x, object.y);
            least = std::min(least, distance);
        };
        for (const MapObject& object : level_->objects) {
            if (!object.is_start) consider(LeftOut(object), object.width, object.height);
        }
        if (level_->act) {
            for (const ActObject& object : level_->act->objects) consider(LeftOut(object), 0, 0);
        }
        return nearest;
    }

    [[nodiscard]] std::vector<Working> explain(const Engine& engine, const void* state, Input input) const override {
        return workings_of(*static_cast<const State*>(state), input.pads[0], engine.rules().as<Rules>(), world_);
    }

    [[nodiscard]] std::size_t objects_left_out() const override { return left_out_.size(); }

private:
    static constexpr int nearby = 48;  // His own half-height and that of most objects, with a little to spare.

    [[nodiscard]] const LeftOut* object_near(draw::Point centre) const {
        auto object = std::partition_point(left_out_.begin(), left_out_.end(),
                                           [&](const LeftOut& other) { return other.x < centre.x - nearby; });
        for (; object != left_out_.end() && object->x <= centre.x + nearby; ++object) {
            if (!object->is_decoration && std::abs(object->y - centre.y) <= nearby) return &*object;
        }
        return nullptr;
    }

    std::shared_ptr<const ImportedLevel> level_;
    World world_;
    std::vector<LeftOut> left_out_;  ///< In order of x.
    mutable std::once_flag art_is_read_;
    mutable std::optional<MapArt> art_;
    mutable std::once_flag layers_are_listed_;
    mutable std::vector<LayerChoice> layers_;
};
}  // namespace

std::shared_ptr<const Stage> make_stage(const GameInfo& game, std::shared_ptr<const ImportedLevel> level, World world,
                                        std::vector<LeftOut> left_out) {
    if (&game == &mania::game) {
        return std::make_shared<SonicStage<mania::State, mania::Rules>>(std::move(level), std::move(world),
                                                                        std::move(left_out));
    }
    return std::make_shared<SonicStage<genesis::Player, genesis::Rules>>(std::move(level), std::move(world),
                                                                         std::move(left_out));
}
}  // namespace subpixel::sonic
