// Runs every public method of every class named *Tests. A test framework would be this port's only dependency.
using System.Reflection;

var tests = Assembly.GetExecutingAssembly().GetTypes()
    .Where(type => type.Name.EndsWith("Tests", StringComparison.Ordinal))
    .SelectMany(type => type.GetMethods(BindingFlags.Public | BindingFlags.Static))
    .ToList();
int failures = 0;
foreach (MethodInfo test in tests)
{
    try
    {
        test.Invoke(null, null);
    }
    catch (TargetInvocationException error)
    {
        Console.WriteLine($"FAILED {test.DeclaringType?.Name}.{test.Name}: {error.InnerException}");
        failures++;
    }
}
Console.WriteLine($"{tests.Count - failures} passed, {failures} failed");
return failures == 0 && tests.Count > 0 ? 0 : 1;
