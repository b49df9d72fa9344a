using System.Runtime.CompilerServices;

namespace Mote;

/// <summary>Turns statuses into exceptions, and refuses what C's types could not express.</summary>
internal static class Checks
{
    internal static void ThrowIfFailed(this Status status)
    {
        if (status != Status.Ok)
        {
            throw new MoteException(status);
        }
    }

    /// <summary>False for a forgery. Any other failure is the caller's mistake, and throws.</summary>
    internal static bool ToVerdict(this Status status)
    {
        if (status is Status.InvalidSignature or Status.AuthenticationFailed)
        {
            return false;
        }
        status.ThrowIfFailed();
        return true;
    }

    internal static void Require(bool condition, Status failure) => (condition ? Status.Ok : failure).ThrowIfFailed();

    internal static T NotNull<T>(T? value, [CallerArgumentExpression(nameof(value))] string? name = null)
        where T : class => value ?? throw new ArgumentNullException(name);
}
