using System.Security.Cryptography;

namespace Mote;

/// <summary>A refusal by the library. Its status and message are the same in every language.</summary>
public class MoteException : CryptographicException
{
    /// <summary>Makes the error for a status, as an <see cref="IRandomSource"/> may need to.</summary>
    public MoteException(Status status, Exception? innerException = null)
        : base(StatusText.Message(status), innerException) => Status = status;

    /// <summary>The cause.</summary>
    public Status Status { get; }

    /// <summary>The cause's name, such as "invalid-point".</summary>
    public string Name => StatusText.Name(Status);
}
