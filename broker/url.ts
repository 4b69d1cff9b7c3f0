// The address of an MQTT broker, as a person gives it and as a message shows it.

export function readBrokerUrl(value: string): URL | undefined {
  const url = URL.canParse(value) ? new URL(value) : undefined;
  return url?.hostname && /^(mqtt|ws)s?:$/.test(url.protocol) ? url : undefined;
}

/** Without any credentials. */
export function brokerName({ protocol, host }: URL): string {
  return `${protocol}//${host}`;
}
