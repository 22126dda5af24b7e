const bare = (text) => text.trimStart().replace(/^\//, "").toLowerCase();
const has = (text, part) => text.toLowerCase().includes(part.toLowerCase());

/**
 * What could come next in a command's line: a `hint`, and `items` that each give the whole `line` once chosen.
 * `eager` says that Enter should take the first item, since the line is not ready to be sent.
 */
export function suggest(commands, line) {
  const command = commands.find(({ typed }) => bare(line).startsWith(`${bare(typed)} `));
  if (!command) {
    return forCommand(commands, bare(line));
  }
  const given = [...line.matchAll(/\s([\w-]+):/g)];
  const last = given.at(-1);
  const left = command.options.filter(({ name }) => !given.some((match) => match[1] === name));
  const option = command.options.find(({ name }) => name === last?.[1]);
  if (option) {
    const value = line.slice(last.index + last[0].length).trimStart();
    if (!isFinished(option, value)) {
      return forValue(option, value, before(line, value), left);
    }
  }
  return forOption(command, left, line);
}

const before = (line, end) => line.slice(0, line.length - end.length);

function isFinished({ choices }, value) {
  const begins = ({ typed }) => value.toLowerCase().startsWith(`${typed.toLowerCase()} `);
  return choices.length ? choices.some(begins) : /\s/.test(value);
}

/** The line, and the name of the next option that it must have. */
function onwards(line, options) {
  const required = options.find((option) => option.required);
  return required ? `${line} ${required.name}:` : `${line} `;
}

function forCommand(commands, start) {
  const isStart = ({ typed }) => bare(typed).startsWith(start);
  const items = commands
    .filter(({ typed }) => has(typed, start))
    .sort((one, other) => isStart(other) - isStart(one))
    .map(({ typed, description, allowed, options }) => ({
      label: typed,
      detail: description,
      badge: !allowed && "moderator",
      line: onwards(typed, options),
    }));
  return { hint: "Commands", items, eager: start !== "" && !commands.some(({ typed }) => bare(typed) === start) };
}

function forOption(command, left, line) {
  const start = line.match(/\S*$/)[0];
  const items = left
    .filter(({ name }) => name.startsWith(start.toLowerCase()))
    .map(({ name, description, required }) => ({
      label: `${name}:`,
      detail: description,
      badge: required && "required",
      line: `${before(line, start)}${name}:`,
    }));
  return { hint: command.description, items, eager: start !== "" };
}

function forValue({ description, takes, choices }, value, head, left) {
  const items = choices
    .filter(({ typed, label }) => has(typed, value) || has(label, value))
    .map(({ typed, label }) => ({ label, line: onwards(head + typed, left) }));
  const eager = !choices.some(({ typed }) => typed.toLowerCase() === value.toLowerCase());
  return { hint: choices.length ? description : `${description} (${takes})`, items, eager };
}
