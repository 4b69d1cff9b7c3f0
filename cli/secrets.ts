// Commander's errors repeat what was typed. Where they may end up in a log, the secrets are taken out.

/** In each, the first group stays and the rest is hidden. */
const SECRETS = [
  // A mistyped flag's value: --pasword=...
  /(unknown option '[^=']*=).*(?=')/gs,
  // A flag that another, which lacked its value, has taken for that: --port --password=...
  /(argument '--[\w-]+=).*(?=' is invalid)/gs,
  // An address's credentials, with or without its scheme.
  /((?:argument|value) '(?:\w+:\/\/)?).*(?=@.*' (?:from env|is invalid))/gs,
  // An address's query or fragment, which is where a link has the password and the host's token.
  /((?:argument|value) '[^?#]*[?#]).*?(?=' (?:from env|is invalid))/gs,
];

export function withoutSecrets(message: string): string {
  return SECRETS.reduce((text, secret) => text.replace(secret, '$1***'), message);
}
