// Subpixel for C#. Add this file to a project that allows unsafe code, and put the native library (subpixel.dll or
// libsubpixel.so) where the program finds it. docs/csharp.md is the manual, and the C headers have each call's details.
// It keeps to C# 7.2 and .NET Standard 2.1. MIT licence.
#if NET5_0_OR_GREATER
#pragma warning disable CS8600, CS8601, CS8602, CS8603, CS8604, CS8618, CS8625 // C# 7.2 cannot say what may be null.
#endif
using System;
using System.Collections.Generic;
using System.Runtime.ExceptionServices;
using System.Runtime.InteropServices;
using System.Text;
using System.Text.RegularExpressions;
using System.Threading;
using static Subpixel.Boundary;
using static Subpixel.Native;

namespace Subpixel
{
    #region Errors, input and handles

    public enum Status { Ok, Null, Size, Unknown, Invalid, Game, Memory, Internal, Cancelled }

    /// <summary>The library refused its input. The message is fit to show a user, and no game has changed.</summary>
    public sealed class SubpixelException : ArgumentException
    {
        public SubpixelException(Status status, string message) : base(message) { Status = status; }

        public Status Status { get; }
        /// <summary>What the rest of a job gave, if only some of its input was bad.</summary>
        public Report Report { get; internal set; }
    }

    /// <summary>The buttons held during one step. <see cref="Pads"/> adds player 2's, and lag.</summary>
    [Flags]
    public enum Pad : uint
    {
        None = 0, Up = 1, Down = 2, Left = 4, Right = 8, A = 16, B = 32, C = 64, X = 128, Y = 256, Z = 512,
        Start = 1024, Select = 2048, Mode = 4096,
    }

    /// <summary>What happened during a step. <see cref="SubpixelGame.FindEvent"/> gives the other bits.</summary>
    [Flags]
    public enum StepEvents : uint { None = 0, PlayerLost = 1 }

    public static unsafe class Pads
    {
        public const int MostLag = 63;
        internal const int Player2Shift = 16;

        public static Pad Player2(Pad pad) => (Pad)((uint)pad << Player2Shift);

        /// <summary>The video frames that passed without a step just before this one, to OR with its buttons.</summary>
        public static Pad Lag(int frames)
        {
            if (frames < 0 || frames > MostLag) throw new ArgumentOutOfRangeException(nameof(frames), "use 0 to 63");
            return (Pad)((7u & (uint)frames) << 13 | (uint)frames >> 3 << 29);
        }

        /// <summary>Turns keys such as "R*30 RA*4 .*20" into one input a step.</summary>
        public static Pad[] Parse(string keys) => Fetch<Pad>((void* to, UIntPtr room, out UIntPtr needed) =>
            subpixel_parse_keys(Utf8(keys), (Pad*)to, room, out needed));

        public static string Format(ReadOnlySpan<Pad> inputs)
        {
            Pad[] copy = inputs.ToArray();
            return FetchText((void* to, UIntPtr room, out UIntPtr needed) =>
            {
                fixed (Pad* from = copy) return subpixel_format_keys(from, Size(copy.Length), (byte*)to, room, out needed);
            });
        }
    }

    /// <summary>Native memory. Any use after Dispose throws ObjectDisposedException, and threads take turns.</summary>
    public abstract class SubpixelHandle : SafeHandle
    {
        /// <summary>Held during each call. Handles that share a world that can change share this too.</summary>
        internal readonly object Gate;

        internal SubpixelHandle(IntPtr made, object gate = null) : base(IntPtr.Zero, true)
        {
            Gate = gate ?? new object();
            SetHandle(made);
        }

        public override bool IsInvalid => handle == IntPtr.Zero;
    }

    #endregion

    #region Any game

    public enum ValueKind { Integer, Flag, Enumeration, Text }

    [StructLayout(LayoutKind.Sequential)]
    public unsafe struct GameInfo
    {
        readonly byte* name, title;
        public readonly double StepsPerSecond;
        readonly UIntPtr fields, rules, events;
        public readonly int Players;
        /// <summary>Those that the mechanics read.</summary>
        public readonly Pad Buttons;

        public string Name => Text(name);
        public string Title => Text(title);
        public int FieldCount => (int)fields;
        public int RuleCount => (int)rules;
        public int EventCount => (int)events;
    }

    /// <summary>A field or a rule.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe struct ValueInfo
    {
        readonly byte* name, meaning, unit, labels, certainty;
        public readonly long Min, Max, Stock;
        public readonly ValueKind Kind;
        /// <summary>How many make a pixel, or a pixel a step; 0 if this is no length or speed.</summary>
        public readonly int PerPixel;
        readonly int writable, traced;

        public string Name => Text(name);
        public string Meaning => Text(meaning);
        public string Unit => Text(unit);
        /// <summary>An enumeration's names, in order of value.</summary>
        public string[] Labels => Text(labels).Split(new[] { ' ' }, StringSplitOptions.RemoveEmptyEntries);
        public string Certainty => Text(certainty);
        public bool Writable => writable != 0;
        public bool Traced => traced != 0;
    }

    [StructLayout(LayoutKind.Sequential)]
    public unsafe struct EventInfo
    {
        readonly byte* name, meaning;
        public readonly StepEvents Bit;

        public string Name => Text(name);
        public string Meaning => Text(meaning);
    }

    /// <summary>
    /// A game's rules, its world, its start and its present state. Wherever <c>settings</c> appears, it changes rules
    /// as in "gravity=0x30 drop_dash=true".
    /// </summary>
    public sealed unsafe class SubpixelGame : SubpixelHandle
    {
        /// <summary>What a field reads on frames where it means nothing.</summary>
        public const long Absent = long.MinValue;

        internal bool IsWorldOpen;

        internal SubpixelGame(IntPtr made, object gate = null) : base(made, gate) { }

        protected override bool ReleaseHandle() { subpixel_destroy(handle); return true; }

        public static string Version => Text(subpixel_version());

        public static string[] Names()
        {
            var names = new List<string>();
            for (byte* name; (name = subpixel_game_name(Size(names.Count))) != null;) names.Add(Text(name));
            return names.ToArray();
        }

        /// <summary>Makes any game in a plain world: a flat floor, or an empty board.</summary>
        public static SubpixelGame Create(string name, string settings = "") =>
            Made(subpixel_create(Utf8(name), Utf8(settings), out IntPtr game), game);

        /// <summary>Makes the game that a scenario file or a Tiled map describes.</summary>
        public static SubpixelGame Load(string path, string settings = "") =>
            Made(subpixel_load(Utf8(path), Utf8(settings), out IntPtr game), game);

        /// <summary>The same, with JSON options: set, code, rom, disassembly, game, solid and fields.</summary>
        public static SubpixelGame LoadWith(string path, string options, Action<string> onNote = null)
        {
            using (var listener = new Listener(null, onNote, CancellationToken.None))
            {
                Status status = subpixel_load_with(Utf8(path), Utf8(options), ref listener.Control, out IntPtr game);
                if (listener.HasFailed) subpixel_destroy(game);
                listener.ThrowAnyFailure();
                return Made(status, game);
            }
        }

        /// <summary>The same from a scenario's text. The files that it names are looked for in the folder.</summary>
        public static SubpixelGame LoadText(string toml, string folder = ".", string settings = "") =>
            Made(subpixel_load_text(Utf8(toml), Utf8(folder), Utf8(settings), out IntPtr game), game);

        internal static SubpixelGame Made(Status status, IntPtr game)
        {
            Check(status);
            return new SubpixelGame(game);
        }

        /// <summary>A cheap copy. It shares a world that <see cref="Sonic.OpenWorld"/> opened, as a second player would.</summary>
        public SubpixelGame Clone()
        {
            lock (Gate)
            {
                Check(subpixel_clone(this, out IntPtr copy));
                return new SubpixelGame(copy, IsWorldOpen ? Gate : null) { IsWorldOpen = IsWorldOpen };
            }
        }

        /// <summary>A copy that no change to this game's world affects, and that never waits for this game.</summary>
        public SubpixelGame CloneWithWorld()
        {
            lock (Gate)
            {
                Check(subpixel_clone(this, out IntPtr made));
                var copy = new SubpixelGame(made);
                if (IsWorldOpen) copy.OpenWorld();
                return copy;
            }
        }

        public StepEvents Step(Pad input = Pad.None)
        {
            lock (Gate) return Checked(subpixel_step(this, input, out StepEvents events), events);
        }

        public void Run(string keys) => Run(Pads.Parse(keys));

        /// <summary>Plays many steps. Each span of events is empty, or has one entry a step.</summary>
        public void Run(ReadOnlySpan<Pad> inputs, Span<StepEvents> events = default(Span<StepEvents>),
                        Span<StepEvents> companionEvents = default(Span<StepEvents>))
        {
            CheckOptional(events.Length, inputs.Length, nameof(events));
            CheckOptional(companionEvents.Length, inputs.Length, nameof(companionEvents));
            fixed (Pad* pads = &MemoryMarshal.GetReference(inputs))
            fixed (StepEvents* first = &MemoryMarshal.GetReference(events),
                               second = &MemoryMarshal.GetReference(companionEvents))
            lock (Gate)
                Check(subpixel_run_both(this, pads, Size(inputs.Length), events.IsEmpty ? null : first,
                                        companionEvents.IsEmpty ? null : second));
        }

        /// <summary>Plays many steps and keeps some fields after each. <c>values</c> gets one column after another.</summary>
        public void RunColumns(ReadOnlySpan<Pad> inputs, ReadOnlySpan<int> fields, Span<long> values)
        {
            CheckLength(values.Length, (long)inputs.Length * fields.Length, nameof(values));
            fixed (Pad* pads = &MemoryMarshal.GetReference(inputs))
            fixed (UIntPtr* indices = Array.ConvertAll(fields.ToArray(), Size))
            fixed (long* to = &MemoryMarshal.GetReference(values))
            lock (Gate)
                Check(subpixel_run_columns(this, pads, Size(inputs.Length), indices, Size(fields.Length), to, null));
        }

        /// <summary>Reads a movie, a trace or a key file, as one input for each of this game's steps.</summary>
        public Pad[] LoadInputs(string path)
        {
            lock (Gate) return Fetch<Pad>((void* to, UIntPtr room, out UIntPtr needed) =>
                subpixel_load_inputs(this, Utf8(path), (Pad*)to, room, out needed));
        }

        /// <summary>Goes back to the start.</summary>
        public void Reset() { lock (Gate) Check(subpixel_reset(this)); }

        /// <summary>A field of the present state, in the game's own units.</summary>
        public long this[string field]
        {
            get { lock (Gate) return Checked(subpixel_get(this, Utf8(field), out long value), value); }
            set { lock (Gate) Check(subpixel_set(this, Utf8(field), value)); }
        }

        /// <summary>The same by the index that <see cref="FindField"/> gives. It is faster, and makes no garbage.</summary>
        public long this[int field]
        {
            get { lock (Gate) return Checked(subpixel_get_at(this, Size(field), out long value), value); }
            set { lock (Gate) Check(subpixel_set_at(this, Size(field), value)); }
        }

        /// <summary>Any field as a trace shows it: a number, a label or text.</summary>
        public string GetText(string field)
        {
            lock (Gate) return FetchText((void* to, UIntPtr room, out UIntPtr needed) =>
                subpixel_get_text(this, Utf8(field), (byte*)to, room, out needed));
        }

        /// <summary>Changes a field of the start, and goes back to the start.</summary>
        public void SetStart(string field, long value) { lock (Gate) Check(subpixel_set_start(this, Utf8(field), value)); }

        public long GetRule(string rule) { lock (Gate) return Checked(subpixel_get_rule(this, Utf8(rule), out long value), value); }

        public void SetRule(string rule, long value) { lock (Gate) Check(subpixel_set_rule(this, Utf8(rule), value)); }

        /// <summary>Applies all of the settings or none. The state is kept.</summary>
        public void SetRules(string settings) { lock (Gate) Check(subpixel_set_rules(this, Utf8(settings))); }

        /// <summary>The bytes that a saved state takes.</summary>
        public int StateSize
        {
            get { lock (Gate) return Checked(subpixel_save(this, null, UIntPtr.Zero, out UIntPtr needed), (int)needed); }
        }

        /// <summary>The state, without the rules or the world.</summary>
        public byte[] Save()
        {
            lock (Gate)
            {
                var bytes = new byte[StateSize];
                Save(bytes);
                return bytes;
            }
        }

        /// <summary>Saves into exactly <see cref="StateSize"/> bytes of yours.</summary>
        public void Save(Span<byte> bytes)
        {
            fixed (byte* to = &MemoryMarshal.GetReference(bytes))
            lock (Gate)
            {
                CheckLength(bytes.Length, StateSize, nameof(bytes));
                Check(subpixel_save(this, to, Size(bytes.Length), out UIntPtr _));
            }
        }

        public void Restore(ReadOnlySpan<byte> bytes)
        {
            fixed (byte* from = &MemoryMarshal.GetReference(bytes))
            lock (Gate) Check(subpixel_restore(this, from, Size(bytes.Length)));
        }

        public GameInfo Info { get { lock (Gate) return Checked(subpixel_describe(this, out GameInfo info), info); } }

        public ValueInfo[] Fields() => Table(Info.FieldCount, i => Checked(subpixel_describe_field(this, i, out ValueInfo row), row));

        public ValueInfo[] Rules() => Table(Info.RuleCount, i => Checked(subpixel_describe_rule(this, i, out ValueInfo row), row));

        public EventInfo[] Events() => Table(Info.EventCount, i => Checked(subpixel_describe_event(this, i, out EventInfo row), row));

        public int FindField(string name) { lock (Gate) return Checked(subpixel_find_field(this, Utf8(name), out UIntPtr index), (int)index); }

        public StepEvents FindEvent(string name) { lock (Gate) return Checked(subpixel_find_event(this, Utf8(name), out StepEvents bit), bit); }

        /// <summary>Makes so many copies of the present state, which step together.</summary>
        public Batch CreateBatch(int count)
        {
            lock (Gate)
            {
                Check(subpixel_batch_create(this, Size(count), out IntPtr batch));
                return new Batch(batch, IsWorldOpen ? Gate : null, count);
            }
        }

        T[] Table<T>(int count, Func<UIntPtr, T> rowAt)
        {
            var rows = new T[count];
            lock (Gate) for (int i = 0; i < count; ++i) rows[i] = rowAt(Size(i));
            return rows;
        }
    }

    /// <summary>Many states of one game. It keeps the rules and the world that it was made with.</summary>
    public sealed unsafe class Batch : SubpixelHandle
    {
        internal Batch(IntPtr made, object gate, int count) : base(made, gate) { Count = count; }

        protected override bool ReleaseHandle() { subpixel_batch_destroy(handle); return true; }

        public int Count { get; }

        /// <summary>Steps state n by input n.</summary>
        public void Step(ReadOnlySpan<Pad> inputs, Span<StepEvents> events = default(Span<StepEvents>))
        {
            CheckOptional(events.Length, Count, nameof(events));
            fixed (Pad* pads = &MemoryMarshal.GetReference(inputs))
            fixed (StepEvents* raised = &MemoryMarshal.GetReference(events))
            lock (Gate) Check(subpixel_batch_step(this, pads, Size(inputs.Length), events.IsEmpty ? null : raised));
        }

        /// <summary>Reads one field, by index, of every state.</summary>
        public void Get(int field, Span<long> values)
        {
            fixed (long* to = &MemoryMarshal.GetReference(values))
            lock (Gate) Check(subpixel_batch_get(this, Size(field), to, Size(values.Length)));
        }

        /// <summary>Writes one field, by index, of every state.</summary>
        public void Set(int field, ReadOnlySpan<long> values)
        {
            fixed (long* from = &MemoryMarshal.GetReference(values))
            lock (Gate) Check(subpixel_batch_set(this, Size(field), from, Size(values.Length)));
        }

        /// <summary>One state, in the same form as a game's.</summary>
        public byte[] Save(int index)
        {
            lock (Gate) return Fetch<byte>((void* to, UIntPtr room, out UIntPtr needed) =>
                subpixel_batch_save(this, Size(index), to, room, out needed));
        }

        public void Restore(int index, ReadOnlySpan<byte> bytes)
        {
            fixed (byte* from = &MemoryMarshal.GetReference(bytes))
            lock (Gate) Check(subpixel_batch_restore(this, Size(index), from, Size(bytes.Length)));
        }
    }

    #endregion

    #region Jobs

    /// <summary>A job's result.</summary>
    public sealed class Report
    {
        internal Report(bool yes, string json, string text, Pad[] route, byte[] bytes, string[] notes)
        {
            Yes = yes; Json = json; Text = text; Route = route; Bytes = bytes; Notes = notes;
        }

        /// <summary>The command would exit with 0: a route was found, the traces agree, and so on.</summary>
        public bool Yes { get; }
        public string Json { get; }
        public string Text { get; }
        /// <summary>The input that a search found, if any.</summary>
        public Pad[] Route { get; }
        /// <summary>The file that a patch makes, if any.</summary>
        public byte[] Bytes { get; }
        /// <summary>What the job left out, assumed or rounded.</summary>
        public string[] Notes { get; }
    }

    /// <summary>One of the command line's jobs. Its options are a JSON object, such as <c>{"goal": ["x >= 150"]}</c>.</summary>
    public sealed unsafe class Job : SubpixelHandle
    {
        readonly Listener listener;
        readonly bool makesBytes;
        int isBusy;

        Job(IntPtr made, Listener listener, bool makesBytes) : base(made)
        {
            this.listener = listener;
            this.makesBytes = makesBytes;
        }

        protected override bool ReleaseHandle()
        {
            subpixel_job_destroy(handle);
            listener.Dispose();
            return true;
        }

        /// <summary>Does a whole job. Once cancelled it gives its best so far or, having none, throws.</summary>
        /// <param name="game">To start from its present state, in place of the option "scenario".</param>
        /// <param name="onProgress">Gets a line of text and the share that is done, or null if the job cannot tell.</param>
        /// <param name="onNote">Gets what was left out, assumed or rounded.</param>
        public static Report Run(string name, string options, SubpixelGame game = null,
                                 Action<string, double?> onProgress = null, Action<string> onNote = null,
                                 CancellationToken cancellation = default(CancellationToken))
        {
            using (Job job = Start(name, options, game, onProgress, onNote, cancellation))
            {
                while (!cancellation.IsCancellationRequested && !job.Advance(0.1)) { }
                return job.Finish();
            }
        }

        /// <summary>Begins a job, for a game loop to <see cref="Advance"/> between its frames.</summary>
        public static Job Start(string name, string options, SubpixelGame game = null,
                                Action<string, double?> onProgress = null, Action<string> onNote = null,
                                CancellationToken cancellation = default(CancellationToken))
        {
            byte[] nameBytes = Utf8(name), optionBytes = Utf8(options);
            // No other thread can dispose of a copy, which C may then have without its handle.
            using (SubpixelGame copy = game?.Clone())
            lock (copy?.Gate ?? new object())
            {
                var listener = new Listener(onProgress, onNote, cancellation);
                Status status = subpixel_job_start(nameBytes, optionBytes, copy?.DangerousGetHandle() ?? IntPtr.Zero,
                                                   ref listener.Control, out IntPtr made);
                if (status == Status.Ok && !listener.HasFailed) return new Job(made, listener, name == "patch");
                subpixel_job_destroy(made);
                listener.Dispose();
                listener.ThrowAnyFailure();
                throw ExceptionFor(status);
            }
        }

        /// <summary>Works for about so long, and says whether all the work is done.</summary>
        public bool Advance(double seconds)
        {
            int done = 0;
            Alone(() => subpixel_job_advance(this, seconds, out done));
            return done != 0;
        }

        /// <summary>Writes the job's files and gives its result or, before the work is done, its best so far.</summary>
        public Report Finish()
        {
            NativeReport* report = null;
            IntPtr place = (IntPtr)(&report);
            try
            {
                Alone(() => subpixel_job_finish(this, (NativeReport**)place));
                int count = (int)report->count;
                var result = new Report(report->yes != 0, Text(report->json), Text(report->text),
                                        new ReadOnlySpan<Pad>(report->data, makesBytes ? 0 : count).ToArray(),
                                        new ReadOnlySpan<byte>(report->data, makesBytes ? count : 0).ToArray(),
                                        listener.Notes.ToArray());
                if (*report->errors != 0) throw new SubpixelException(Status.Invalid, Text(report->errors)) { Report = result };
                return result;
            }
            finally { subpixel_report_destroy(report); }
        }

        // A lock would let a callback in again on this thread, and would make one on another wait for ever.
        void Alone(Func<Status> call)
        {
            if (Interlocked.Exchange(ref isBusy, 1) != 0)
                throw new InvalidOperationException("this job is at work; wait for that call to return");
            try
            {
                Status status = call();
                listener.ThrowAnyFailure();
                Check(status);
            }
            finally { Volatile.Write(ref isBusy, 0); }
        }
    }

    /// <summary>Passes a job's calls on. IL2CPP can only call back to static methods, and no exception may cross C.</summary>
    sealed unsafe class Listener : IDisposable
    {
        static readonly OnProgress progressCallback = Progressed;
        static readonly OnNote noteCallback = Noted;

        public NativeControl Control;
        public readonly List<string> Notes = new List<string>();
        readonly Action<string, double?> onProgress;
        readonly Action<string> onNote;
        readonly CancellationToken cancellation;
        ExceptionDispatchInfo failure;

        public Listener(Action<string, double?> onProgress, Action<string> onNote, CancellationToken cancellation)
        {
            this.onProgress = onProgress;
            this.onNote = onNote;
            this.cancellation = cancellation;
            Control.size = Size(sizeof(NativeControl));
            Control.user = GCHandle.ToIntPtr(GCHandle.Alloc(this));
            Control.onProgress = Marshal.GetFunctionPointerForDelegate(progressCallback);
            Control.onNote = Marshal.GetFunctionPointerForDelegate(noteCallback);
        }

        public bool HasFailed => failure != null;

        public void ThrowAnyFailure() => Interlocked.Exchange(ref failure, null)?.Throw();

        public void Dispose() => GCHandle.FromIntPtr(Control.user).Free();

#if ENABLE_IL2CPP
        [AOT.MonoPInvokeCallback(typeof(OnProgress))]
#endif
        static int Progressed(IntPtr user, byte* text, double done)
        {
            var self = (Listener)GCHandle.FromIntPtr(user).Target;
            string line = Text(text);
            self.Guard(() => self.onProgress?.Invoke(line, done < 0 ? (double?)null : done));
            return self.HasFailed || self.cancellation.IsCancellationRequested ? 1 : 0;
        }

#if ENABLE_IL2CPP
        [AOT.MonoPInvokeCallback(typeof(OnNote))]
#endif
        static void Noted(IntPtr user, byte* text)
        {
            var self = (Listener)GCHandle.FromIntPtr(user).Target;
            string line = Text(text);
            self.Notes.Add(line);
            self.Guard(() => self.onNote?.Invoke(line));
        }

        void Guard(Action callback)
        {
            if (HasFailed) return;
            try { callback(); }
            catch (Exception exception) { failure = ExceptionDispatchInfo.Capture(exception); }
        }
    }

    #endregion

    #region Sonic

    /// <summary>Feet see Top, so Top alone is a one-way platform.</summary>
    public enum SonicSolid : byte { Empty, Top, Sides, Solid }
    [Flags] public enum SonicFlip : byte { None = 0, X = 1, Y = 2 }
    /// <summary>The player collides with one of two paths at a time, which is how a loop crosses itself.</summary>
    public enum SonicPaths { Both, A, B }
    public enum SonicAim : byte { Up, Down, Left, Right, UpLeft, UpRight, DownLeft, DownRight }
    /// <summary>The side of an object that he is against. It is Top on every frame that he stands there.</summary>
    public enum SonicSide { None, Top, Bottom, Left, Right, Crushed }
    public enum SonicShield { No, Blue, Fire, Lightning, Bubble }
    public enum SonicLook { Down, Left, Up, Right }
    public enum SonicKind { Box, Platform, Enemy, Hazard, Ring, Spring, Block, Spikes }

    /// <summary>The collision of one 16 px tile.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe struct SonicShape
    {
        fixed sbyte heights[Sonic.TileSize];
        fixed sbyte widths[Sonic.TileSize];
        public byte Angle;

        /// <summary>From the arrays that the Genesis games store, of 16 entries each.</summary>
        public static SonicShape FromArrays(ReadOnlySpan<sbyte> heights, ReadOnlySpan<sbyte> widths, byte angle)
        {
            CheckLength(heights.Length, Sonic.TileSize, nameof(heights));
            CheckLength(widths.Length, Sonic.TileSize, nameof(widths));
            var shape = new SonicShape { Angle = angle };
            heights.CopyTo(new Span<sbyte>(shape.heights, Sonic.TileSize));
            widths.CopyTo(new Span<sbyte>(shape.widths, Sonic.TileSize));
            return shape;
        }

        /// <summary>From 16 rows, with bit n set where column n is solid. With no angle, the mask gives one.</summary>
        public static SonicShape FromMask(ReadOnlySpan<ushort> rows, byte? angle = null)
        {
            fixed (ushort* mask = &MemoryMarshal.GetReference(rows))
                return Checked(subpixel_sonic_shape_of(mask, Size(rows.Length), angle ?? Sonic.AngleFromMask, out SonicShape shape), shape);
        }
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct SonicCell
    {
        /// <summary>An index into the level's shapes.</summary>
        public ushort Shape;
        public SonicSolid Solid;
        public SonicFlip Flip;
    }

    /// <summary>A line, by its middle and half its length, that changes the path of a player who crosses it.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct SonicSwapper
    {
        public int X, Y, Radius;
        byte horizontal, bBefore, bAfter, groundedOnly;

        public bool Horizontal { get => horizontal != 0; set => horizontal = Bit(value); }
        /// <summary>Crossing towards smaller x (or y) gives path b rather than a.</summary>
        public bool BBefore { get => bBefore != 0; set => bBefore = Bit(value); }
        public bool BAfter { get => bAfter != 0; set => bAfter = Bit(value); }
        public bool GroundedOnly { get => groundedOnly != 0; set => groundedOnly = Bit(value); }
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct SonicSpring
    {
        public int X, Y;
        public SonicAim Aim;
        byte red;

        public bool Red { get => red != 0; set => red = Bit(value); }
    }

    /// <summary>What the camera may show, and the water. The default is the terrain's own edges, with no water.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct SonicBounds
    {
        public int Left, Right, Top, Bottom;
        int hasWater, waterY, bossLock;
        public int ScrollX;

        public int? WaterY
        {
            get => hasWater != 0 ? waterY : (int?)null;
            set { hasWater = Bit(value.HasValue); waterY = value ?? 0; }
        }
        public bool BossLock { get => bossLock != 0; set => bossLock = Bit(value); }
    }

    /// <summary>Terrain from your own arrays.</summary>
    public sealed class SonicLevel
    {
        public int Columns, Rows;
        public readonly List<SonicShape> Shapes = new List<SonicShape>();
        public readonly List<SonicSwapper> Swappers = new List<SonicSwapper>();
        public readonly List<SonicSpring> Springs = new List<SonicSpring>();
        public SonicBounds Bounds;
        /// <summary>Sensors beyond an edge see the opposite one. The size must be a power of two each way.</summary>
        public bool Repeats;
        internal readonly List<Tuple<SonicCell[], SonicPaths>> Layers = new List<Tuple<SonicCell[], SonicPaths>>();

        /// <summary>Adds Columns times Rows cells, row by row.</summary>
        public void AddLayer(ReadOnlySpan<SonicCell> cells, SonicPaths paths = SonicPaths.Both) =>
            Layers.Add(Tuple.Create(cells.ToArray(), paths));
    }

    /// <summary>Whole pixels. Right and Bottom are the first column and row outside it.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct SonicRect
    {
        public int Left, Top, Right, Bottom;
    }

    /// <summary>An object's rectangle, where it is on this frame, and the move that brought it there.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct SonicBody
    {
        public int Left, Top, Width, Height;
        /// <summary>In 1/65536 pixel.</summary>
        public int Dx, Dy;
        public ushort LeftFraction, TopFraction;

        public SonicBody(int left, int top, int width, int height) : this()
        {
            Left = left; Top = top; Width = width; Height = height;
        }

        /// <summary>Makes this frame's move, in 1/65536 pixel. A body that stops needs a move of nothing.</summary>
        public void MoveFinely(int dx, int dy) => Check(subpixel_sonic_move_body(ref this, dx, dy));
    }

    /// <summary>How to draw him.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe struct SonicPose
    {
        internal UIntPtr size;
        readonly byte* name;
        public readonly int Animation, Frame;
        /// <summary>Clockwise, in 512ths of a turn.</summary>
        public readonly int Rotation;
        readonly int facingLeft, visible;
        public readonly SonicRect Hitbox;

        /// <summary>Such as "idle", "walk", "run", "ball", "push" or "hurt".</summary>
        public string Name => Text(name);
        public bool FacingLeft => facingLeft != 0;
        public bool Visible => visible != 0;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct SonicSurface
    {
        internal readonly int found;
        /// <summary>The free pixels before it; negative if the point is inside.</summary>
        public readonly int Distance;
        public readonly int Angle;
    }

    /// <summary>One of the objects that the level runs by itself.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct SonicSighting
    {
        public readonly int Index;
        public readonly SonicKind Kind;
        public readonly SonicRect Rect;
        readonly int gone;

        public bool Gone => gone != 0;
    }

    /// <summary>The Sonic games: terrain, pushes, and the contact routines for your own objects. Places are in pixels.</summary>
    public static unsafe class Sonic
    {
        public const int TileSize = 16;
        public const int FinePixel = 65536;
        internal const int AngleFromMask = -1;

        /// <summary>Makes "sonic1", "sonic2", "sonic3k" or "mania". His centre, x and y, is 20 px above his floor.</summary>
        public static SubpixelGame Create(string name, SonicLevel level, int x, int y, string settings = "")
        {
            if (level == null) throw new ArgumentNullException(nameof(level));
            using (var pins = new Pins())
            {
                NativeSonicLayer[] layers = Array.ConvertAll(level.Layers.ToArray(), layer =>
                {
                    var made = new NativeSonicLayer { paths = layer.Item2 };
                    made.cells = (SonicCell*)pins.Add(layer.Item1, out made.cellCount);
                    return made;
                });
                var native = new NativeSonicLevel
                {
                    columns = level.Columns, rows = level.Rows, bounds = level.Bounds, repeats = Bit(level.Repeats),
                };
                native.shapes = (SonicShape*)pins.Add(level.Shapes.ToArray(), out native.shapeCount);
                native.layers = (NativeSonicLayer*)pins.Add(layers, out native.layerCount);
                native.swappers = (SonicSwapper*)pins.Add(level.Swappers.ToArray(), out native.swapperCount);
                native.springs = (SonicSpring*)pins.Add(level.Springs.ToArray(), out native.springCount);
                return SubpixelGame.Made(subpixel_sonic_create(Utf8(name), Utf8(settings), ref native, x, y, out IntPtr game), game);
            }
        }

        /// <summary>Fills one entry a pixel, row by row, with the terrain on the player's present path.</summary>
        public static void ReadTerrain(this SubpixelGame game, int x, int y, int width, int height, Span<SonicSolid> pixels)
        {
            fixed (SonicSolid* to = &MemoryMarshal.GetReference(pixels))
            lock (game.Gate) Check(subpixel_sonic_read_terrain(game, x, y, width, height, to, Size(pixels.Length)));
        }

        /// <summary>Between steps, puts his centre at a pixel. It brings a dead player back to life.</summary>
        public static void MoveTo(this SubpixelGame game, int x, int y) { lock (game.Gate) Check(subpixel_sonic_move_to(game, x, y)); }

        /// <summary>Throws him into the air, as a bumper would. Speeds are in the game's own unit.</summary>
        public static void Launch(this SubpixelGame game, int xVel, int yVel) { lock (game.Gate) Check(subpixel_sonic_launch(game, xVel, yVel)); }

        /// <summary>Holds his feet at one height until he jumps, or you call <see cref="LeaveObject"/>.</summary>
        public static StepEvents Land(this SubpixelGame game, int surfaceY)
        {
            lock (game.Gate) return Checked(subpixel_sonic_land(game, surfaceY, out StepEvents events), events);
        }

        public static void LeaveObject(this SubpixelGame game) { lock (game.Gate) Check(subpixel_sonic_leave_object(game)); }

        public static void GiveSpeedShoes(this SubpixelGame game) { lock (game.Gate) Check(subpixel_sonic_give_speed_shoes(game)); }

        /// <summary>Call this once before <see cref="BeginFrame"/>. The game gets a camera and its own copy of the world.</summary>
        public static void OpenWorld(this SubpixelGame game)
        {
            lock (game.Gate)
            {
                Check(subpixel_sonic_open_world(game));
                game.IsWorldOpen = true;
            }
        }

        /// <summary>Moves him. Your objects then act, and <see cref="EndFrame"/> completes the step.</summary>
        public static void BeginFrame(this SubpixelGame game, Pad input) { lock (game.Gate) Check(subpixel_sonic_begin_frame(game, input)); }

        public static StepEvents EndFrame(this SubpixelGame game)
        {
            lock (game.Gate) return Checked(subpixel_sonic_end_frame(game, out StepEvents events), events);
        }

        /// <summary>Solid on every side. <c>memory</c> is what this object remembers of this player, and starts at 0.</summary>
        public static SonicSide Box(this SubpixelGame game, SonicBody body, ref ushort memory)
        {
            lock (game.Gate) return Checked(subpixel_sonic_box(game, ref body, ref memory, out SonicSide side), side);
        }

        /// <summary>Solid from above only.</summary>
        public static SonicSide Platform(this SubpixelGame game, SonicBody body, ref ushort memory)
        {
            lock (game.Gate) return Checked(subpixel_sonic_platform(game, ref body, ref memory, out SonicSide side), side);
        }

        /// <summary>A platform whose top is so high above the body's bottom, spread evenly from the left.</summary>
        public static SonicSide Slope(this SubpixelGame game, SonicBody body, ReadOnlySpan<byte> heights, ref ushort memory)
        {
            fixed (byte* from = &MemoryMarshal.GetReference(heights))
            lock (game.Gate)
                return Checked(subpixel_sonic_slope(game, ref body, from, Size(heights.Length), ref memory, out SonicSide side), side);
        }

        /// <summary>A whole spring. It says whether it fired.</summary>
        public static bool Spring(this SubpixelGame game, SonicSpring spring, ref ushort memory)
        {
            lock (game.Gate) return Checked(subpixel_sonic_meet_spring(game, ref spring, ref memory, out int fired), fired != 0);
        }

        /// <summary>A spring's throw alone, wherever he is.</summary>
        public static void ThrowFrom(this SubpixelGame game, SonicSpring spring) { lock (game.Gate) Check(subpixel_sonic_throw_from(game, ref spring)); }

        public static bool Touches(this SubpixelGame game, SonicBody body)
        {
            lock (game.Gate) return Checked(subpixel_sonic_touches(game, ref body, out int touches), touches != 0);
        }

        public static bool IsAttacking(this SubpixelGame game)
        {
            lock (game.Gate) return Checked(subpixel_sonic_is_attacking(game, out int attacking), attacking != 0);
        }

        /// <summary>The bounce off an enemy that he has destroyed.</summary>
        public static void Rebound(this SubpixelGame game, SonicBody body) { lock (game.Gate) Check(subpixel_sonic_rebound(game, ref body)); }

        /// <summary>Costs him his shield, his rings or his life, and says whether it could.</summary>
        public static bool Hurt(this SubpixelGame game, SonicBody body)
        {
            lock (game.Gate) return Checked(subpixel_sonic_hurt(game, ref body, out int wasHurt), wasHurt != 0);
        }

        public static void Kill(this SubpixelGame game) { lock (game.Gate) Check(subpixel_sonic_kill(game)); }

        public static void Respawn(this SubpixelGame game, int x, int y) { lock (game.Gate) Check(subpixel_sonic_respawn(game, x, y)); }

        /// <summary>Moves him in 1/65536 pixel, keeping his speeds.</summary>
        public static void MoveFinely(this SubpixelGame game, int dx, int dy) { lock (game.Gate) Check(subpixel_sonic_move_by(game, dx, dy)); }

        /// <summary>A whole ring, by its centre. It says whether he took it.</summary>
        public static bool Ring(this SubpixelGame game, int x, int y)
        {
            lock (game.Gate) return Checked(subpixel_sonic_ring(game, x, y, out int taken), taken != 0);
        }

        public static void GiveRings(this SubpixelGame game, int count) { lock (game.Gate) Check(subpixel_sonic_give_rings(game, count)); }

        public static void GiveShield(this SubpixelGame game, SonicShield shield) { lock (game.Gate) Check(subpixel_sonic_give_shield(game, shield)); }

        public static void GiveInvincibility(this SubpixelGame game) { lock (game.Gate) Check(subpixel_sonic_give_invincibility(game)); }

        public static void GiveAir(this SubpixelGame game) { lock (game.Gate) Check(subpixel_sonic_give_air(game)); }

        public static SonicPose GetPose(this SubpixelGame game)
        {
            var pose = new SonicPose { size = Size(sizeof(SonicPose)) };
            lock (game.Gate) return Checked(subpixel_sonic_get_pose(game, ref pose), pose);
        }

        /// <summary>What the camera shows.</summary>
        public static SonicRect GetView(this SubpixelGame game)
        {
            lock (game.Gate) return Checked(subpixel_sonic_get_view(game, out SonicRect view), view);
        }

        /// <summary>The floor, wall or ceiling near a pixel, for things that are not the player; or null.</summary>
        public static SonicSurface? Probe(this SubpixelGame game, int x, int y, SonicLook look, bool pathB = false)
        {
            SonicSurface surface;
            lock (game.Gate) Check(subpixel_sonic_probe(game, x, y, look, Bit(pathB), out surface));
            return surface.found != 0 ? surface : (SonicSurface?)null;
        }

        public static SonicBounds GetBounds(this SubpixelGame game)
        {
            lock (game.Gate) return Checked(subpixel_sonic_get_bounds(game, out SonicBounds bounds), bounds);
        }

        public static void SetBounds(this SubpixelGame game, SonicBounds bounds) { lock (game.Gate) Check(subpixel_sonic_set_bounds(game, ref bounds)); }

        public static void PlaceCell(this SubpixelGame game, int column, int row, SonicShape shape,
                                     SonicSolid solid = SonicSolid.Solid, SonicPaths paths = SonicPaths.Both)
        {
            lock (game.Gate) Check(subpixel_sonic_place_cell(game, column, row, ref shape, (int)solid, paths));
        }

        public static void BreakCell(this SubpixelGame game, int column, int row, SonicPaths paths = SonicPaths.Both)
        {
            lock (game.Gate) Check(subpixel_sonic_break_cell(game, column, row, paths));
        }

        /// <summary>The level's own objects whose tracks overlap an area, for drawing them.</summary>
        public static SonicSighting[] ObjectsIn(this SubpixelGame game, SonicRect area)
        {
            lock (game.Gate) return Fetch<SonicSighting>((void* to, UIntPtr room, out UIntPtr needed) =>
                subpixel_sonic_objects_in(game, ref area, (SonicSighting*)to, room, out needed));
        }
    }

    /// <summary>One of a Tiled map's objects. X and Y are its middle, and a point's box has no size.</summary>
    public sealed unsafe class SonicMapObject
    {
        readonly NativeSonicMapObject native;

        internal SonicMapObject(NativeSonicMapObject native)
        {
            this.native = native;
            Type = Text(native.type);
            Name = Text(native.name);
        }

        /// <summary>Or its class, in lower case and with _ for spaces and dashes.</summary>
        public string Type { get; }
        public string Name { get; }
        public int Id => native.id;
        public int X => native.x;
        public int Y => native.y;
        public int Left => native.left;
        public int Top => native.top;
        public int Width => native.width;
        public int Height => native.height;
        public bool FlipX => native.flipX != 0;
        public bool FlipY => native.flipY != 0;
        /// <summary>Degrees, clockwise.</summary>
        public double Rotation => native.rotation;
    }

    /// <summary>All of a Tiled map's objects, whatever their types.</summary>
    public sealed unsafe class SonicMap : SubpixelHandle
    {
        SonicMap(IntPtr made) : base(made)
        {
            NativeSonicMapObject[] all = Fetch<NativeSonicMapObject>((void* to, UIntPtr room, out UIntPtr needed) =>
                subpixel_sonic_map_objects(this, (NativeSonicMapObject*)to, room, out needed));
            Objects = Array.ConvertAll(all, each => new SonicMapObject(each));
        }

        protected override bool ReleaseHandle() { subpixel_sonic_map_destroy(handle); return true; }

        public static SonicMap Load(string path) => new SonicMap(Checked(subpixel_sonic_map_load(Utf8(path), out IntPtr map), map));

        public IReadOnlyList<SonicMapObject> Objects { get; }

        /// <summary>A property of the object with that index, or null if it has none of that name.</summary>
        public string Property(int index, string name)
        {
            // The text lies in the map, which another thread must not free before it is copied.
            bool isHeld = false;
            try
            {
                DangerousAddRef(ref isHeld);
                byte* value;
                Check(subpixel_sonic_map_property(this, Size(index), Utf8(name), &value));
                return value != null ? Text(value) : null;
            }
            finally { if (isHeld) DangerousRelease(); }
        }
    }

    /// <summary>The player on the frame after touchdown. Speeds may be in any one unit.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct DropDashLanding
    {
        public int GroundSpeed, XVel;
        public byte Angle;
        byte facingLeft, leftHeld, rightHeld;

        public bool FacingLeft { get => facingLeft != 0; set => facingLeft = Bit(value); }
        public bool LeftHeld { get => leftHeld != 0; set => leftHeld = Bit(value); }
        public bool RightHeld { get => rightHeld != 0; set => rightHeld = Bit(value); }
    }

    /// <summary>The Drop Dash alone, for a game that keeps its own collision.</summary>
    public static class DropDash
    {
        /// <summary>Set your counter to Ready on a jump, and to None on landing.</summary>
        public const byte None = 0, Ready = 1;
        public const int Frames = 20;

        /// <summary>Call this on each frame of a jump until it is true, except while he rises faster than 4 px a frame.</summary>
        public static bool Charge(ref byte counter, bool jumpPressed, bool jumpHeld, int frames = Frames) =>
            Checked(subpixel_drop_dash_charge(ref counter, Bit(jumpPressed), Bit(jumpHeld), frames, out int charged), charged != 0);

        /// <summary>Gives the landing the dash's speed and facing. Mania's speeds are 8 and 12 px a frame.</summary>
        public static void Launch(ref DropDashLanding landing, int baseSpeed, int cap) =>
            Check(subpixel_drop_dash_launch(ref landing, baseSpeed, cap));
    }

    #endregion

    #region The NES games

    public static unsafe class Tmnt
    {
        public const int Columns = 16, Rows = 12;

        /// <summary>A room of 16 px cells, with bit n of a row set where column n is solid. x and y are the turtle's centre.</summary>
        public static SubpixelGame Create(ReadOnlySpan<ushort> rows, int x, int y, string settings = "")
        {
            fixed (ushort* from = &MemoryMarshal.GetReference(rows))
                return SubpixelGame.Made(subpixel_tmnt_create(Utf8(settings), from, Size(rows.Length), x, y, out IntPtr game), game);
        }
    }

    /// <summary>Right and left are the side of Ryu that the cell is on.</summary>
    [Flags]
    public enum NinjaGaidenCell : byte
    {
        None = 0, StopsRight = 1, HoldOnRight = 2, StopsLeft = 4, HoldOnLeft = 8, Floor = 16, Ladder = 32,
    }

    public static unsafe class NinjaGaiden
    {
        public const int Columns = 16, Rows = 12;

        /// <summary>A room of 16 px cells, row by row, whose first row begins at y = 64. x and y are Ryu's feet.</summary>
        public static SubpixelGame Create(ReadOnlySpan<NinjaGaidenCell> cells, int x, int y, string settings = "")
        {
            fixed (NinjaGaidenCell* from = &MemoryMarshal.GetReference(cells))
                return SubpixelGame.Made(subpixel_ninja_gaiden_create(Utf8(settings), from, Size(cells.Length), x, y, out IntPtr game), game);
        }
    }

    #endregion

    #region Puyo Puyo Tsu

    public enum PuyoCell : byte { Empty, Garbage, Red, Green, Blue, Yellow, Purple }
    /// <summary>The side of the axis that the child is on.</summary>
    public enum PuyoRotation : byte { Up, Right, Down, Left }
    public enum PuyoRouteKind { Quick, Simplest, Exhaustive }
    public enum PuyoCancel { None, Landed, Early, Late }

    [StructLayout(LayoutKind.Sequential)]
    public struct PuyoPair
    {
        public PuyoCell Axis, Child;

        public PuyoPair(PuyoCell axis, PuyoCell child) { Axis = axis; Child = child; }
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct PuyoPlacement
    {
        /// <summary>The axis's column.</summary>
        public sbyte X;
        public PuyoRotation Rotation;

        public PuyoPlacement(sbyte x, PuyoRotation rotation) { X = x; Rotation = rotation; }
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct PuyoChain
    {
        public readonly int Links, Score;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct PuyoOutcome
    {
        /// <summary>Once the chain is over.</summary>
        public PuyoBoard Board;
        public PuyoChain Chain;
        public PuyoPlacement Placement;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct PuyoRoute
    {
        internal UIntPtr size;
        public readonly int Frames, Presses;
        readonly int cancels, proved;

        /// <summary>It is a motion cancel.</summary>
        public bool Cancels => cancels != 0;
        /// <summary>No input is faster.</summary>
        public bool Proved => proved != 0;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct PuyoReview
    {
        internal UIntPtr size;
        public readonly PuyoPlacement Placement;
        public readonly int Frames, FramesLost;
        public readonly PuyoCancel Cancel;
        /// <summary>How early or late the cancel was.</summary>
        public readonly int FramesOff;
    }

    /// <summary>A value, whose default is the empty board. Rows count from the top, and row 2 is the highest in sight.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe struct PuyoBoard
    {
        fixed ushort planes[24];

        /// <summary>Up to 14 rows of 6 letters from ".RGBYPO", with the bottom row last.</summary>
        public static PuyoBoard Parse(string text) => Checked(subpixel_puyo_parse_board(Utf8(text), out PuyoBoard board), board);

        public override string ToString()
        {
            PuyoBoard board = this;
            return FetchText((void* to, UIntPtr room, out UIntPtr needed) =>
                subpixel_puyo_format_board(ref board, (byte*)to, room, out needed));
        }

        public PuyoCell this[int x, int y]
        {
            get => Checked(subpixel_puyo_get_cell(ref this, x, y, out int cell), (PuyoCell)cell);
            set => Check(subpixel_puyo_set_cell(ref this, x, y, (int)value));
        }

        /// <summary>Those that a pair can be steered to.</summary>
        public PuyoPlacement[] Placements()
        {
            PuyoBoard board = this;
            return Fetch<PuyoPlacement>((void* to, UIntPtr room, out UIntPtr needed) =>
                subpixel_puyo_list_placements(ref board, (PuyoPlacement*)to, room, out needed));
        }

        /// <summary>Drops a pair without popping anything.</summary>
        public void Place(PuyoPair pair, PuyoPlacement placement) => Check(subpixel_puyo_place(ref this, pair, placement));

        /// <summary>Pops and drops until nothing is left to pop.</summary>
        public PuyoChain Resolve() => Checked(subpixel_puyo_resolve(ref this, out PuyoChain chain), chain);

        /// <summary>Places and resolves a pair in every reachable way. It gives the part of your 22 outcomes that it filled.</summary>
        public Span<PuyoOutcome> PlayAll(PuyoPair pair, Span<PuyoOutcome> outcomes)
        {
            CheckLength(outcomes.Length, Puyo.Placements, nameof(outcomes));
            UIntPtr count;
            fixed (PuyoOutcome* to = &MemoryMarshal.GetReference(outcomes))
                Check(subpixel_puyo_play_all(ref this, pair, to, Size(outcomes.Length), out count));
            return outcomes.Slice(0, (int)count);
        }

        /// <summary>The input for a placement. <c>speed</c> is in 1/65536 cell a frame, or 0 for a round's first.</summary>
        public Pad[] FindRoute(PuyoPlacement placement, out PuyoRoute route, PuyoRouteKind kind = PuyoRouteKind.Quick,
                               int speed = 0, string settings = "")
        {
            PuyoBoard board = this;
            var found = new PuyoRoute { size = Size(sizeof(PuyoRoute)) };
            Pad[] keys = Fetch<Pad>((void* to, UIntPtr room, out UIntPtr needed) =>
                subpixel_puyo_find_route(ref board, placement, Utf8(settings), speed, kind, (Pad*)to, room, out needed, ref found));
            route = found;
            return keys;
        }

        /// <summary>Judges a player's input, from the frame after a pair appeared until it locked.</summary>
        public PuyoReview Review(ReadOnlySpan<Pad> inputs, int speed = 0, string settings = "")
        {
            var review = new PuyoReview { size = Size(sizeof(PuyoReview)) };
            fixed (Pad* pads = &MemoryMarshal.GetReference(inputs))
                return Checked(subpixel_puyo_review_keys(ref this, Utf8(settings), speed, pads, Size(inputs.Length), ref review), review);
        }
    }

    /// <summary>How one player starts a match.</summary>
    public sealed class PuyoSide
    {
        /// <summary>0 to 4, as on the menu.</summary>
        public int Level = 2;
        /// <summary>Levels 1 and 4 otherwise begin with 12 garbage puyos.</summary>
        public bool NoHandicap;
        public PuyoBoard Board;
        /// <summary>These replace the first pairs that the seed gives.</summary>
        public readonly List<PuyoPair> Pairs = new List<PuyoPair>();
        /// <summary>For each of the first garbage falls, the six columns in the order dealt.</summary>
        public readonly List<byte> GarbageOrders = new List<byte>();
    }

    public static unsafe class Puyo
    {
        public const int Width = 6, Height = 14, Placements = 22;
        /// <summary>The random generator's state when the console is first switched on.</summary>
        public const uint PowerOnSeed = 0x35879DE2;

        /// <summary>A match of one side or two, to step frame by frame.</summary>
        public static SubpixelGame Create(PuyoSide[] sides, uint seed = PowerOnSeed, string settings = "")
        {
            using (var pins = new Pins())
            {
                NativePuyoSide[] natives = Array.ConvertAll(sides, side =>
                {
                    byte[] columns = side.GarbageOrders.ToArray();
                    if (columns.Length % Width != 0) throw new SubpixelException(Status.Size, "give each garbage order six columns");
                    var made = new NativePuyoSide { level = side.Level, noHandicap = Bit(side.NoHandicap), board = side.Board };
                    made.pairs = (PuyoPair*)pins.Add(side.Pairs.ToArray(), out made.pairCount);
                    made.garbageOrders = (byte*)pins.Add(columns, out UIntPtr _);
                    made.garbageOrderCount = Size(columns.Length / Width);
                    return made;
                });
                var all = (NativePuyoSide*)pins.Add(natives, out UIntPtr count);
                return SubpixelGame.Made(subpixel_puyo_create(Utf8(settings), seed, all, count, out IntPtr game), game);
            }
        }

        /// <summary>The present board of player 0 or 1.</summary>
        public static PuyoBoard GetBoard(this SubpixelGame game, int player = 0)
        {
            lock (game.Gate) return Checked(subpixel_puyo_get_board(game, player, out PuyoBoard board), board);
        }

        /// <summary>Resolves many boards in place, which is faster than one at a time.</summary>
        public static void Resolve(Span<PuyoBoard> boards, Span<PuyoChain> chains)
        {
            CheckLength(chains.Length, boards.Length, nameof(chains));
            fixed (PuyoBoard* from = &MemoryMarshal.GetReference(boards))
            fixed (PuyoChain* to = &MemoryMarshal.GetReference(chains))
                Check(subpixel_puyo_resolve_batch(from, Size(boards.Length), to));
        }
    }

    /// <summary>A member that is 0 has its usual value.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct PuyoBuildSettings
    {
        internal UIntPtr size;
        public int Width, Depth, Guesses, Colours, Target, MovesLeft;
    }

    /// <summary>A placement of the first pair, and what the builder made of it.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public unsafe struct PuyoCandidate
    {
        public readonly PuyoPlacement Placement;
        readonly byte survives;
        /// <summary>So many puyos of TriggerColour in column TriggerX would then set off the chain Ready.</summary>
        public readonly byte TriggerPuyos;
        readonly int triggerColour;
        public readonly int TriggerX;
        public readonly PuyoChain Ready, Fired, Best;
        /// <summary>The points of the best chain found after it, averaged over the guesses.</summary>
        public readonly int Expected;
        fixed byte why[128];

        public bool Survives => survives != 0;
        public PuyoCell TriggerColour => (PuyoCell)triggerColour;
        public string Why { get { fixed (byte* text = why) return Text(text); } }
    }

    /// <summary>A search for where to put a pair so that a long chain can come of it.</summary>
    public sealed unsafe class PuyoBuilder : SubpixelHandle
    {
        PuyoBuilder(IntPtr made) : base(made) { }

        protected override bool ReleaseHandle() { subpixel_puyo_builder_destroy(handle); return true; }

        /// <summary>Begins a search. The pairs are those in sight, the present one first.</summary>
        public static PuyoBuilder Create(PuyoBoard board, ReadOnlySpan<PuyoPair> pairs,
                                         PuyoBuildSettings settings = default(PuyoBuildSettings))
        {
            settings.size = Size(sizeof(PuyoBuildSettings));
            fixed (PuyoPair* from = &MemoryMarshal.GetReference(pairs))
                return new PuyoBuilder(Checked(
                    subpixel_puyo_builder_create(ref board, from, Size(pairs.Length), ref settings, out IntPtr made), made));
        }

        /// <summary>Takes up to so many short steps, and says whether the search is over.</summary>
        public bool Advance(int steps = int.MaxValue)
        {
            lock (Gate) return Checked(subpixel_puyo_builder_advance(this, Size(steps), out int done), done != 0);
        }

        /// <summary>The answer so far, the best first.</summary>
        public PuyoCandidate[] Candidates()
        {
            lock (Gate) return Fetch<PuyoCandidate>((void* to, UIntPtr room, out UIntPtr needed) =>
                subpixel_puyo_builder_candidates(this, (PuyoCandidate*)to, room, out needed));
        }
    }

    public sealed class PuyoComputer : SubpixelHandle
    {
        PuyoComputer(IntPtr made) : base(made) { }

        protected override bool ReleaseHandle() { subpixel_puyo_computer_destroy(handle); return true; }

        /// <summary>A "greedy", "easy", "normal" or "hard" player 0 or 1.</summary>
        public static PuyoComputer Create(string strength, int player) =>
            new PuyoComputer(Checked(subpixel_puyo_computer_create(Utf8(strength), player, out IntPtr made), made));

        /// <summary>The buttons that it holds for the game's next step, to OR with the other player's.</summary>
        public Pad Play(SubpixelGame game)
        {
            lock (Gate) lock (game.Gate) return Checked(subpixel_puyo_computer_play(this, game, out Pad input), input);
        }
    }

    #endregion

    #region The C interface

    /// <summary>How values and failures cross between C# and C.</summary>
    static unsafe class Boundary
    {
        public delegate Status Filler(void* buffer, UIntPtr capacity, out UIntPtr needed);

        public static void Check(Status status)
        {
            if (status != Status.Ok) throw ExceptionFor(status);
        }

        /// <summary>Arguments are worked out in order, so the value may be an <c>out</c> of the call before it.</summary>
        public static T Checked<T>(Status status, T value)
        {
            Check(status);
            return value;
        }

        public static Exception ExceptionFor(Status status)
        {
            // A cure that names a C function should name our method.
            string message = Regex.Replace(Text(subpixel_last_error()), @"(?<=\b(?:call|use) )subpixel(?:_sonic)?(_\w+)",
                name => Regex.Replace(name.Groups[1].Value, "_(.)", letter => letter.Groups[1].Value.ToUpperInvariant()));
            switch (status)
            {
                case Status.Memory: return new OutOfMemoryException(message);
                case Status.Internal: return new InvalidOperationException(message);
                case Status.Cancelled: return new OperationCanceledException(message);
                default: return new SubpixelException(status, message);
            }
        }

        public static void CheckLength(int length, long right, string name)
        {
            if (length != right) throw new SubpixelException(Status.Size, $"the length of {name} is {length}, and must be {right}");
        }

        public static void CheckOptional(int length, int right, string name)
        {
            if (length != 0) CheckLength(length, right, name);
        }

        public static UIntPtr Size(int count)
        {
            if (count < 0) throw new SubpixelException(Status.Size, $"a count or an index is {count}, and must be 0 or more");
            return (UIntPtr)count;
        }

        public static byte Bit(bool flag) => flag ? (byte)1 : (byte)0;

        public static byte[] Utf8(string text)
        {
            if (text == null) throw new ArgumentNullException(nameof(text));
            if (text.IndexOf('\0') >= 0) throw new SubpixelException(Status.Invalid, "the text has a NUL character; take it out");
            var bytes = new byte[Encoding.UTF8.GetByteCount(text) + 1];
            Encoding.UTF8.GetBytes(text, 0, text.Length, bytes, 0);
            return bytes;
        }

        public static string Text(byte* text)
        {
            if (text == null) return "";
            int length = 0;
            while (text[length] != 0) ++length;
            return Encoding.UTF8.GetString(text, length);
        }

        /// <summary>A result of unknown length. Most fit the first guess, which saves doing the work twice.</summary>
        public static T[] Fetch<T>(Filler fill) where T : struct
        {
            for (T[] items = FirstGuess<T>.Items ?? (FirstGuess<T>.Items = new T[256]); ;)
            {
                using (var pins = new Pins())
                {
                    void* buffer = pins.Add(items, out UIntPtr room);
                    UIntPtr needed = UIntPtr.Zero;
                    Status status = fill(buffer, room, out needed);
                    if (status != Status.Size || (ulong)needed <= (ulong)room)
                    {
                        Check(status);
                        return new Span<T>(items, 0, (int)needed).ToArray();
                    }
                    items = new T[(int)needed];
                }
            }
        }

        static class FirstGuess<T> { [ThreadStatic] public static T[] Items; }

        public static string FetchText(Filler fill)
        {
            byte[] bytes = Fetch<byte>(fill);
            return Encoding.UTF8.GetString(bytes, 0, bytes.Length - 1);
        }
    }

    /// <summary>Holds arrays still while C reads or fills them.</summary>
    sealed unsafe class Pins : IDisposable
    {
        readonly List<GCHandle> handles = new List<GCHandle>();

        public void* Add<T>(T[] items, out UIntPtr count) where T : struct
        {
            count = Size(items.Length);
            handles.Add(GCHandle.Alloc(items, GCHandleType.Pinned));
            return (void*)handles[handles.Count - 1].AddrOfPinnedObject();
        }

        public void Dispose() => handles.ForEach(each => each.Free());
    }

    // C fills or reads these members.
#pragma warning disable 0649
    [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
    unsafe delegate int OnProgress(IntPtr user, byte* text, double done);
    [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
    unsafe delegate void OnNote(IntPtr user, byte* text);

    struct NativeControl { public UIntPtr size; public IntPtr user, onProgress, onNote; }

    unsafe struct NativeReport { public int yes; public byte* json, text; public void* data; public UIntPtr count; public byte* errors; }

    unsafe struct NativeSonicLayer { public SonicCell* cells; public UIntPtr cellCount; public SonicPaths paths; }

    unsafe struct NativeSonicLevel
    {
        public int columns, rows;
        public SonicShape* shapes; public UIntPtr shapeCount;
        public NativeSonicLayer* layers; public UIntPtr layerCount;
        public SonicSwapper* swappers; public UIntPtr swapperCount;
        public SonicSpring* springs; public UIntPtr springCount;
        public SonicBounds bounds;
        public int repeats;
    }

    unsafe struct NativeSonicMapObject
    {
        public byte* type, name;
        public int id, x, y, left, top, width, height, flipX, flipY;
        public double rotation;
    }

    unsafe struct NativePuyoSide
    {
        public int level, noHandicap;
        public PuyoBoard board;
        public PuyoPair* pairs; public UIntPtr pairCount;
        public byte* garbageOrders; public UIntPtr garbageOrderCount;
    }
#pragma warning restore 0649

    /// <summary>A test compiles these declarations, and the structs and constants above, against the C headers.</summary>
    static unsafe class Native
    {
        const string Library = "subpixel";
        const CallingConvention C = CallingConvention.Cdecl;

        [DllImport(Library, CallingConvention = C)]
        public static extern byte* subpixel_last_error();
        [DllImport(Library, CallingConvention = C)]
        public static extern byte* subpixel_version();
        [DllImport(Library, CallingConvention = C)]
        public static extern Status subpixel_parse_keys(byte[] keys, Pad* inputs, UIntPtr capacity, out UIntPtr needed);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status subpixel_format_keys(Pad* inputs, UIntPtr count, byte* keys, UIntPtr capacity, out UIntPtr needed);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status subpixel_create(byte[] name, byte[] settings, out IntPtr game);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status subpixel_clone(SubpixelGame game, out IntPtr copy);
        [DllImport(Library, CallingConvention = C)]
        public static extern void subpixel_destroy(IntPtr game);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status subpixel_step(SubpixelGame game, Pad input, out StepEvents events);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status subpixel_run_both(SubpixelGame game, Pad* inputs, UIntPtr count, StepEvents* events, StepEvents* companionEvents);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status subpixel_run_columns(SubpixelGame game, Pad* inputs, UIntPtr count, UIntPtr* fields, UIntPtr fieldCount, long* values, StepEvents* events);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status subpixel_reset(SubpixelGame game);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status subpixel_get(SubpixelGame game, byte[] field, out long value);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status subpixel_get_at(SubpixelGame game, UIntPtr field, out long value);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status subpixel_get_text(SubpixelGame game, byte[] field, byte* text, UIntPtr capacity, out UIntPtr needed);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status subpixel_set(SubpixelGame game, byte[] field, long value);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status subpixel_set_at(SubpixelGame game, UIntPtr field, long value);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status subpixel_set_start(SubpixelGame game, byte[] field, long value);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status subpixel_get_rule(SubpixelGame game, byte[] rule, out long value);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status subpixel_set_rule(SubpixelGame game, byte[] rule, long value);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status subpixel_set_rules(SubpixelGame game, byte[] settings);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status subpixel_save(SubpixelGame game, void* bytes, UIntPtr capacity, out UIntPtr needed);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status subpixel_restore(SubpixelGame game, void* bytes, UIntPtr size);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status subpixel_batch_create(SubpixelGame game, UIntPtr count, out IntPtr batch);
        [DllImport(Library, CallingConvention = C)]
        public static extern void subpixel_batch_destroy(IntPtr batch);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status subpixel_batch_step(Batch batch, Pad* inputs, UIntPtr count, StepEvents* events);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status subpixel_batch_get(Batch batch, UIntPtr field, long* values, UIntPtr count);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status subpixel_batch_set(Batch batch, UIntPtr field, long* values, UIntPtr count);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status subpixel_batch_save(Batch batch, UIntPtr index, void* bytes, UIntPtr capacity, out UIntPtr needed);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status subpixel_batch_restore(Batch batch, UIntPtr index, void* bytes, UIntPtr size);

        [DllImport(Library, CallingConvention = C)]
        public static extern byte* subpixel_game_name(UIntPtr index);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status subpixel_describe(SubpixelGame game, out GameInfo info);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status subpixel_describe_field(SubpixelGame game, UIntPtr index, out ValueInfo info);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status subpixel_describe_rule(SubpixelGame game, UIntPtr index, out ValueInfo info);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status subpixel_describe_event(SubpixelGame game, UIntPtr index, out EventInfo info);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status subpixel_find_field(SubpixelGame game, byte[] name, out UIntPtr index);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status subpixel_find_event(SubpixelGame game, byte[] name, out StepEvents bit);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status subpixel_load(byte[] path, byte[] settings, out IntPtr game);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status subpixel_load_with(byte[] path, byte[] options, ref NativeControl control, out IntPtr game);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status subpixel_load_text(byte[] toml, byte[] folder, byte[] settings, out IntPtr game);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status subpixel_load_inputs(SubpixelGame game, byte[] path, Pad* inputs, UIntPtr capacity, out UIntPtr needed);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status subpixel_job_start(byte[] name, byte[] options, IntPtr game, ref NativeControl control, out IntPtr job);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status subpixel_job_advance(Job job, double seconds, out int done);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status subpixel_job_finish(Job job, NativeReport** report);
        [DllImport(Library, CallingConvention = C)]
        public static extern void subpixel_job_destroy(IntPtr job);
        [DllImport(Library, CallingConvention = C)]
        public static extern void subpixel_report_destroy(NativeReport* report);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status subpixel_sonic_shape_of(ushort* rows, UIntPtr rowCount, int angle, out SonicShape shape);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status subpixel_sonic_create(byte[] name, byte[] settings, ref NativeSonicLevel level, int x, int y, out IntPtr game);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status subpixel_sonic_read_terrain(SubpixelGame game, int x, int y, int width, int height, SonicSolid* pixels, UIntPtr size);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status subpixel_sonic_move_to(SubpixelGame game, int x, int y);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status subpixel_sonic_launch(SubpixelGame game, int xVel, int yVel);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status subpixel_sonic_land(SubpixelGame game, int surfaceY, out StepEvents events);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status subpixel_sonic_leave_object(SubpixelGame game);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status subpixel_sonic_give_speed_shoes(SubpixelGame game);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status subpixel_drop_dash_charge(ref byte counter, int jumpPressed, int jumpHeld, int frames, out int charged);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status subpixel_drop_dash_launch(ref DropDashLanding landing, int baseSpeed, int cap);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status subpixel_sonic_open_world(SubpixelGame game);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status subpixel_sonic_move_body(ref SonicBody body, int dx, int dy);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status subpixel_sonic_begin_frame(SubpixelGame game, Pad input);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status subpixel_sonic_end_frame(SubpixelGame game, out StepEvents events);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status subpixel_sonic_box(SubpixelGame game, ref SonicBody body, ref ushort memory, out SonicSide side);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status subpixel_sonic_platform(SubpixelGame game, ref SonicBody body, ref ushort memory, out SonicSide side);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status subpixel_sonic_slope(SubpixelGame game, ref SonicBody body, byte* heights, UIntPtr heightCount, ref ushort memory, out SonicSide side);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status subpixel_sonic_meet_spring(SubpixelGame game, ref SonicSpring spring, ref ushort memory, out int fired);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status subpixel_sonic_throw_from(SubpixelGame game, ref SonicSpring spring);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status subpixel_sonic_touches(SubpixelGame game, ref SonicBody body, out int touches);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status subpixel_sonic_is_attacking(SubpixelGame game, out int attacking);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status subpixel_sonic_rebound(SubpixelGame game, ref SonicBody body);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status subpixel_sonic_hurt(SubpixelGame game, ref SonicBody body, out int wasHurt);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status subpixel_sonic_kill(SubpixelGame game);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status subpixel_sonic_respawn(SubpixelGame game, int x, int y);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status subpixel_sonic_move_by(SubpixelGame game, int dx, int dy);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status subpixel_sonic_ring(SubpixelGame game, int x, int y, out int taken);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status subpixel_sonic_give_rings(SubpixelGame game, int count);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status subpixel_sonic_give_shield(SubpixelGame game, SonicShield shield);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status subpixel_sonic_give_invincibility(SubpixelGame game);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status subpixel_sonic_give_air(SubpixelGame game);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status subpixel_sonic_get_pose(SubpixelGame game, ref SonicPose pose);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status subpixel_sonic_get_view(SubpixelGame game, out SonicRect view);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status subpixel_sonic_probe(SubpixelGame game, int x, int y, SonicLook look, int pathB, out SonicSurface surface);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status subpixel_sonic_get_bounds(SubpixelGame game, out SonicBounds bounds);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status subpixel_sonic_set_bounds(SubpixelGame game, ref SonicBounds bounds);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status subpixel_sonic_place_cell(SubpixelGame game, int column, int row, ref SonicShape shape, int solid, SonicPaths paths);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status subpixel_sonic_break_cell(SubpixelGame game, int column, int row, SonicPaths paths);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status subpixel_sonic_objects_in(SubpixelGame game, ref SonicRect area, SonicSighting* seen, UIntPtr capacity, out UIntPtr needed);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status subpixel_sonic_map_load(byte[] path, out IntPtr map);
        [DllImport(Library, CallingConvention = C)]
        public static extern void subpixel_sonic_map_destroy(IntPtr map);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status subpixel_sonic_map_objects(SonicMap map, NativeSonicMapObject* objects, UIntPtr capacity, out UIntPtr needed);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status subpixel_sonic_map_property(SonicMap map, UIntPtr index, byte[] name, byte** value);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status subpixel_tmnt_create(byte[] settings, ushort* rows, UIntPtr rowCount, int x, int y, out IntPtr game);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status subpixel_ninja_gaiden_create(byte[] settings, NinjaGaidenCell* cells, UIntPtr cellCount, int x, int y, out IntPtr game);

        [DllImport(Library, CallingConvention = C)]
        public static extern Status subpixel_puyo_parse_board(byte[] text, out PuyoBoard board);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status subpixel_puyo_format_board(ref PuyoBoard board, byte* text, UIntPtr capacity, out UIntPtr needed);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status subpixel_puyo_get_cell(ref PuyoBoard board, int x, int y, out int cell);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status subpixel_puyo_set_cell(ref PuyoBoard board, int x, int y, int cell);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status subpixel_puyo_list_placements(ref PuyoBoard board, PuyoPlacement* placements, UIntPtr capacity, out UIntPtr needed);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status subpixel_puyo_place(ref PuyoBoard board, PuyoPair pair, PuyoPlacement placement);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status subpixel_puyo_resolve(ref PuyoBoard board, out PuyoChain chain);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status subpixel_puyo_resolve_batch(PuyoBoard* boards, UIntPtr count, PuyoChain* chains);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status subpixel_puyo_play_all(ref PuyoBoard board, PuyoPair pair, PuyoOutcome* outcomes, UIntPtr capacity, out UIntPtr needed);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status subpixel_puyo_create(byte[] settings, uint seed, NativePuyoSide* sides, UIntPtr sideCount, out IntPtr game);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status subpixel_puyo_get_board(SubpixelGame game, int player, out PuyoBoard board);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status subpixel_puyo_find_route(ref PuyoBoard board, PuyoPlacement placement, byte[] settings, int speed, PuyoRouteKind kind, Pad* inputs, UIntPtr capacity, out UIntPtr needed, ref PuyoRoute route);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status subpixel_puyo_review_keys(ref PuyoBoard board, byte[] settings, int speed, Pad* inputs, UIntPtr count, ref PuyoReview review);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status subpixel_puyo_builder_create(ref PuyoBoard board, PuyoPair* pairs, UIntPtr pairCount, ref PuyoBuildSettings settings, out IntPtr builder);
        [DllImport(Library, CallingConvention = C)]
        public static extern void subpixel_puyo_builder_destroy(IntPtr builder);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status subpixel_puyo_builder_advance(PuyoBuilder builder, UIntPtr steps, out int done);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status subpixel_puyo_builder_candidates(PuyoBuilder builder, PuyoCandidate* candidates, UIntPtr capacity, out UIntPtr needed);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status subpixel_puyo_computer_create(byte[] strength, int player, out IntPtr computer);
        [DllImport(Library, CallingConvention = C)]
        public static extern void subpixel_puyo_computer_destroy(IntPtr computer);
        [DllImport(Library, CallingConvention = C)]
        public static extern Status subpixel_puyo_computer_play(PuyoComputer computer, SubpixelGame game, out Pad input);
    }

    #endregion
}
