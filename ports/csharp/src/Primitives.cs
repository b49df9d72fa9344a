using System.Runtime.CompilerServices;
using System.Runtime.Intrinsics.X86;
using System.Text;

namespace Mote.Generated;

/// <summary>The primitives of the C source that .NET's own library does not have.</summary>
internal static class Primitives
{
    /// <summary>All ones for 1, and zero for 0.</summary>
    internal static uint Mask32(uint bit) => 0 - bit;

    /// <summary>All ones for 1, and zero for 0.</summary>
    internal static ulong Mask64(uint bit) => 0 - (ulong)bit;

    internal static ulong Multiply32(uint a, uint b) => (ulong)a * b;

    internal static long MultiplySigned32(int a, int b) => (long)a * b;

    /// <summary>The upper 64 bits of a signed product.</summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    internal static long MultiplyHigh(long a, long b)
    {
        // On x64, Math.BigMul does the same but also stores the lower half to memory.
        return Bmi2.X64.IsSupported
            ? (long)Bmi2.X64.MultiplyNoFlags((ulong)a, (ulong)b) - ((a >> 63) & b) - ((b >> 63) & a)
            : Math.BigMul(a, b, out _);
    }

    /// <summary>Marks a value computed from secrets as public. Only C has a tool that checks this.</summary>
    internal static uint Declassify(uint value) => value;

    /// <summary>Marks bytes computed from secrets as public.</summary>
    [System.Diagnostics.Conditional("MOTE_CHECK_SECRETS")]
    internal static void DeclassifyBytes(ReadOnlySpan<byte> bytes, int size) => _ = bytes[..size];

    /// <summary>Zeroes a value. The call is not inlined, so the JIT cannot find the stores dead.</summary>
    [MethodImpl(MethodImplOptions.NoInlining)]
    internal static void Wipe<T>(ref T secret)
        where T : struct => secret = default;

    /// <summary>Zeroes elements, in the same way.</summary>
    [MethodImpl(MethodImplOptions.NoInlining)]
    internal static void Wipe<T>(Span<T> secret) => secret.Clear();

    /// <summary>The text before the first zero.</summary>
    internal static string Text(ReadOnlySpan<byte> bytes) => Encoding.ASCII.GetString(bytes[..bytes.IndexOf((byte)0)]);
}
