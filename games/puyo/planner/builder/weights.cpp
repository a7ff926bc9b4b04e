#include "subpixel/puyo/builder_weights.hpp"

namespace subpixel::puyo {
const Weights tuned_weights{
    {641, 66, -28, 415, -260, -34, 9, -56, 103},
    {31, 25, -25, 8, -3, -55, 28, -250, 0, 132, -3, 41, -92, -158, 5, -62, -79, -16},
    {35, 161, 43, -26, -7, 151, -99, 0, -24},
};
}  // namespace subpixel::puyo
