// Prints every function, struct and constant that Subpixel.cs declares, as C++ assertions about the C headers.
using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Runtime.InteropServices;
using System.Text.RegularExpressions;
using Subpixel;

static class Headers
{
    const BindingFlags Any = BindingFlags.Public | BindingFlags.NonPublic;

    const string Preamble = @"#include <subpixel/subpixel.h>
struct any_pointer;
template <class T> using pointer = T*;
// C# has no const, and its bytes are C's chars.
template <class Ours, class Theirs> constexpr bool same = __is_same(Ours, Theirs);
template <> constexpr bool same<uint8_t, char> = true;
template <class Theirs> constexpr bool same<any_pointer, Theirs*> = true;
template <class Ours, class Theirs> constexpr bool same<Ours, const Theirs> = same<Ours, Theirs>;
template <class Ours, class Theirs> constexpr bool same<Ours*, Theirs*> = same<Ours, Theirs>;
template <class R, class... Ours, class S, class... Theirs>
constexpr bool same<R(Ours...), S(Theirs...)> = same<R, S> && (same<Ours, Theirs> && ...);
template <class T> struct item { using type = T; };
template <class T, size_t n> struct item<T[n]> : item<T> {};";

    static readonly Dictionary<Type, string> types = new Dictionary<Type, string>
    {
        [typeof(void)] = "void", [typeof(sbyte)] = "int8_t", [typeof(byte)] = "uint8_t", [typeof(ushort)] = "uint16_t",
        [typeof(int)] = "int32_t", [typeof(uint)] = "uint32_t", [typeof(long)] = "int64_t", [typeof(double)] = "double",
        [typeof(UIntPtr)] = "size_t", [typeof(IntPtr)] = "any_pointer",
        [typeof(SubpixelGame)] = "subpixel_game*", [typeof(Job)] = "subpixel_task*",
    };

    // Each type's constants, with % for the name; and then the constants that break their pattern.
    static readonly Dictionary<string, string> constants = new Dictionary<string, string>
    {
        ["Status"] = "ERROR_%", ["Pad"] = "%", ["StepEvents"] = "%", ["Pads"] = "%", ["ValueKind"] = "%", ["SubpixelGame"] = "%",
        ["Sonic"] = "SONIC_%", ["SonicSolid"] = "SONIC_%", ["SonicFlip"] = "SONIC_FLIP_%", ["SonicPaths"] = "SONIC_PATH_%",
        ["SonicAim"] = "SONIC_AIM_%", ["SonicSide"] = "SONIC_SIDE_%", ["SonicShield"] = "SONIC_%_SHIELD",
        ["SonicLook"] = "SONIC_LOOK_%", ["SonicKind"] = "SONIC_KIND_%", ["DropDash"] = "DROP_DASH_%", ["Tmnt"] = "TMNT_%",
        ["NinjaGaiden"] = "NINJA_GAIDEN_%", ["NinjaGaidenCell"] = "NINJA_GAIDEN_%", ["Puyo"] = "PUYO_%", ["PuyoCell"] = "PUYO_%",
        ["PuyoRotation"] = "PUYO_%", ["PuyoRouteKind"] = "PUYO_%", ["PuyoCancel"] = "PUYO_CANCEL_%",
        ["Status.Ok"] = "OK", ["Pads.Player2Shift"] = "PLAYER_2", ["SonicPaths.Both"] = "SONIC_BOTH_PATHS",
        ["PuyoCancel.None"] = "PUYO_NO_CANCEL",
    };

    static string Snake(string name) => Regex.Replace(name, "(?<!^)[A-Z]", "_$0").ToLowerInvariant();

    static string InC(Type type)
    {
        if (types.ContainsKey(type)) return types[type];
        if (type.HasElementType) return InC(type.GetElementType()) + "*";
        if (type.IsEnum) return InC(Enum.GetUnderlyingType(type));
        return "subpixel_" + Snake(type.Name.Replace("Native", "")) + (type.IsValueType ? "" : "*");
    }

    static string InC(MethodInfo method) =>
        $"{InC(method.ReturnType)}({string.Join(", ", method.GetParameters().Select(each => InC(each.ParameterType)))})";

    static void Claim(string claim) => Console.WriteLine($"static_assert({claim});");

    static void ClaimStruct(Type type)
    {
        string name = InC(type);
        Claim($"sizeof(void*) != {IntPtr.Size} || sizeof({name}) == {Marshal.SizeOf(type)}");
        foreach (FieldInfo field in type.GetFields(Any | BindingFlags.Instance))
        {
            // The compiler makes a fixed buffer a nested struct, which has one member and room for the rest.
            bool isBuffer = field.FieldType.IsNested;
            string ours = InC(isBuffer ? field.FieldType.GetFields()[0].FieldType : field.FieldType);
            string member = $"{name}::{Snake(field.Name)}";
            Claim($"same<{ours}, item<decltype({member})>::type>");
            if (isBuffer) Claim($"sizeof({member}) == {Marshal.SizeOf(field.FieldType)}");
            Claim($"sizeof(void*) != {IntPtr.Size} || offsetof({name}, {Snake(field.Name)}) == {Marshal.OffsetOf(type, field.Name)}");
        }
    }

    static void ClaimConstants(Type type)
    {
        foreach (FieldInfo field in type.GetFields(Any | BindingFlags.Static).Where(each => each.IsLiteral))
        {
            if (field.Name == "None" && type.IsDefined(typeof(FlagsAttribute))) continue;
            constants.TryGetValue($"{type.Name}.{field.Name}", out string name);
            name = name ?? constants[type.Name].Replace("%", Snake(field.Name).ToUpperInvariant());
            Claim($"uint64_t(SUBPIXEL_{name}) == {(ulong)Convert.ToInt64(field.GetRawConstantValue())}u");
        }
    }

    static void Main()
    {
        Console.WriteLine(Preamble);
        foreach (Type type in typeof(Pad).Assembly.GetTypes().Where(each => each.Namespace == "Subpixel" && !each.IsNested))
        {
            if (type.IsValueType && !type.IsEnum) ClaimStruct(type);
            if (type != typeof(Native)) ClaimConstants(type);
        }
        foreach (MethodInfo method in typeof(Native).GetMethods(Any | BindingFlags.Static))
            Claim($"same<{InC(method)}, decltype({method.Name})>");
        Claim($"same<pointer<{InC(typeof(OnProgress).GetMethod("Invoke"))}>, decltype(subpixel_control::on_progress)>");
        Claim($"same<pointer<{InC(typeof(OnNote).GetMethod("Invoke"))}>, decltype(subpixel_control::on_note)>");
        for (int frames = 0; frames <= Pads.MostLag; ++frames) Claim($"SUBPIXEL_LAG({frames}) == {(uint)Pads.Lag(frames)}u");
        Claim("!same<int32_t(size_t*), int32_t(const int32_t*)>");
    }
}
