#include "subpixel/puyo/builder_weights.hpp"

namespace subpixel::puyo {
const Weights tuned_weights{
    {700, 0, -200, 40, 40, 0, 10, -60},
    {60, 80, 25, 15, 10, 40, -20, -120, 0, 40, 20, 0, -15, -30, -15, -80, -60, -100},
    {30, 40, 5, 0, 0, 30, 0, 0, 40},
};
}  // namespace subpixel::puyo
