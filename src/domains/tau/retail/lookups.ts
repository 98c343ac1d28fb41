import { ToolRefusal, type Tool, type ToolContext } from '../../../core/domain/domain.ts';
import type { Json, JsonObject } from '../../../core/json.ts';
import { objectOf, text } from '../schema.ts';
import { ADDRESS, ORDER_ID } from './parameters.ts';
import { orders, products, users, type User } from './tables.ts';

function sameLetters(stored: string, given: Json | undefined): boolean {
  return typeof given === 'string' && stored.toLowerCase() === given.toLowerCase();
}

function findUserId(context: ToolContext, matches: (user: User) => boolean): string {
  const found = users.entries(context).find(([, user]) => matches(user));
  if (!found) throw new ToolRefusal('user_not_found', 'no user has these details');
  return found[0];
}

function listProducts(context: ToolContext): JsonObject {
  const ids = new Map(products.all(context).map((product) => [product.name, product.product_id]));
  return Object.fromEntries([...ids].sort(([a], [b]) => (a < b ? -1 : 1)));
}

export const LOOKUP_TOOLS: Tool[] = [
  {
    name: 'find_user_id_by_email',
    description: 'Gives the id of the customer who has this email address.',
    parameters: objectOf({ email: text('The email address, in any letter case.') }),
    run: (args, context) => findUserId(context, (user) => sameLetters(user.email, args.email)),
  },
  {
    name: 'find_user_id_by_name_zip',
    description: 'Gives the id of the customer who has this name and zip code, for when no email address finds them.',
    parameters: objectOf({ first_name: text('Given name.'), last_name: text('Family name.'), zip: ADDRESS.zip }),
    run: (args, context) =>
      findUserId(
        context,
        ({ name, address }) =>
          address.zip === args.zip &&
          sameLetters(name.first_name, args.first_name) &&
          sameLetters(name.last_name, args.last_name),
      ),
  },
  {
    name: 'get_order_details',
    description: 'Reads an order: its status, items, address, shipments and payments.',
    parameters: objectOf({ order_id: ORDER_ID }),
    run: (args, context) => orders.get(context, args.order_id),
  },
  {
    name: 'get_product_details',
    description: 'Reads a product and its variants, each with its item id, options, price and availability.',
    parameters: objectOf({ product_id: text("The product's ten-digit id, which is not an item's id.") }),
    run: (args, context) => products.get(context, args.product_id),
  },
  {
    name: 'list_all_product_types',
    description: "Lists the store's products: each name with its product id.",
    parameters: objectOf({}),
    run: (_args, context) => listProducts(context),
  },
];
