#include "mania/field_table.hpp"
#include "mania/rule_table.hpp"
#include "plain/field_table.hpp"
#include "search_guides.hpp"

namespace subpixel::sonic::mania {
namespace {
constexpr auto events =
    joined(shared_events, std::to_array<EventInfo>({
                              {"fire_dashed", event::fire_dashed, "The fire shield threw him forwards"},
                              {"lightning_jumped", event::lightning_jumped, "The lightning shield gave a second jump"},
                              {"bubble_bounced", event::bubble_bounced, "The bubble shield bounced off the ground"},
                          }));

constexpr GameInfo alone{.name = "mania",
                         .title = "Sonic Mania",
                         .console = Console::pc,
                         .buttons = read_buttons,
                         .fields = fields,
                         .rules = table::rules,
                         .stock_rules = &stock_rules,
                         .events = events,
                         .guides = mania_guides};

constexpr auto plain_fields = joined(detailed_fields, plain::fields<Contact>);
constexpr auto plain_guides = joined(mania_guides, plain::guides);
constexpr GameInfo among_objects = plain::extension(alone, game, plain_fields, plain_guides);
constexpr std::array extensions{&among_objects};
}  // namespace

constexpr GameInfo game = [] {
    GameInfo extended = alone;
    extended.extensions = extensions;
    return extended;
}();
}  // namespace subpixel::sonic::mania
