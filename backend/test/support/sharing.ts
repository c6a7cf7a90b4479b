import { Client, type Gardener } from './client';

export async function inviteAs(role: string, owner: Gardener) {
  return (await owner.graphql(`mutation { inviteMember(role: ${role}) { id code url } }`)).inviteMember;
}

/** Makes `member` part of the owner's home collection, and gives its id. */
export async function joinAs(role: string, owner: Gardener, member: Gardener): Promise<string> {
  const { code } = await inviteAs(role, owner);
  return (await member.graphql(`mutation { joinCollection(code: "${code}") { id } }`)).joinCollection.id;
}

export async function tokenOf(gardener: Gardener, readOnly = false) {
  const { createApiToken } = await gardener.graphql(
    `mutation { createApiToken(input: { name: "T", readOnly: ${readOnly} }) { token } }`,
  );
  return new Client(gardener.origin, createApiToken.token);
}
